import type { Content, Decoding } from '../../../files/encoding';
import { costWarnings, pricingOf, type RosterCost } from './costs';
import { readDocument } from './document';
import { normalise } from './normalise';
import { packOriginal, type Original } from './original';
import { misnumberings } from './roster';
import { unitsOf, type DraftUnit } from './units';

/** A roster, read and ready to become an army. */
export interface RosterDraft {
  /** The id that it has in every copy. Empty where the file gives none. */
  id: string;
  name: string;
  system: string;
  notes: string;
  costs: RosterCost[];
  /** Each is followed by those inside it. `selections` counts its top-level ones. */
  forces: { name: string; catalogue: string; depth: number; selections: number }[];
  units: DraftUnit[];
  warnings: string[];
  original: Original;
}

/** Reads a BattleScribe or New Recruit roster, whatever it is called. It gives null for a file of any other kind. */
export async function readRoster(content: Content, decoding?: Decoding): Promise<RosterDraft | null> {
  const document = await readDocument(content, decoding);
  if (!document) return null;
  const roster = normalise(document.root);
  const pricing = pricingOf(roster);
  const { id, name, system, notes } = roster;
  const forces = roster.forces.map(({ name, catalogue, depth, selections }) => ({
    name,
    catalogue,
    depth,
    selections: selections.length,
  }));
  const empty = forces.every(({ selections }) => selections === 0);
  return {
    id,
    name,
    system,
    notes,
    costs: pricing.totals,
    forces,
    units: unitsOf(roster, pricing),
    warnings: [
      ...costWarnings(pricing.totals),
      ...roster.forces.flatMap(({ selections }) => selections.flatMap(misnumberings)),
      ...(empty ? ['The roster has no units.'] : []),
    ],
    original: await packOriginal(content, document.ending),
  };
}
