import type { Cost } from '../../../engine/datasheet';
import type { Content, Decoding } from '../../../files/encoding';
import { totalOf } from '../../currencies';
import { pricingOf, staleTotals, TO_REFRESH, type RosterCost } from './costs';
import { readDocument, type RosterDocument } from './document';
import { freeze } from './freeze';
import { linesIn, type ModelLine } from './lines';
import { normalise } from './normalise';
import type { Roster } from './roster';
import { flatten, misnumberings, type RosterTree, type Selection } from './tree';

/** A top-level selection of a tree, in brief. */
export interface DraftUnit {
  name: string;
  /** Whether it has no figures, and so is among the army's rules. It then has one member, whose count is 0. */
  setting: boolean;
  costs: Cost[];
  members: Pick<ModelLine, 'key' | 'name' | 'count'>[];
}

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
  tree: RosterTree;
  /** One for each of the tree's selections, with its force's place in `forces`. */
  units: (DraftUnit & { force: number })[];
  warnings: string[];
  original: { ending: RosterDocument['ending'] | 'txt' | 'owb'; bytes: Uint8Array<ArrayBuffer> };
}

export function inBrief(top: Selection, { currencies }: RosterTree): DraftUnit {
  const members = linesIn(top).map(({ key, name, count }) => ({ key, name, count }));
  const setting = members.length === 0;
  return {
    name: top.customName || top.name,
    setting,
    costs: totalOf([
      ...currencies.map((name) => ({ name, value: 0 })),
      ...flatten(top).flatMap(({ costs }) => costs),
    ]),
    members: setting ? [{ key: 0, name: top.name, count: 0 }] : members,
  };
}

/** Reads a BattleScribe or New Recruit roster, whatever it is called. It gives null for a file of any other kind. */
export async function readRoster(content: Content, decoding?: Decoding): Promise<RosterDraft | null> {
  const document = await readDocument(content, decoding);
  if (!document) return null;
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  return draftOf(normalise(document.root), { ending: document.ending, bytes });
}

export function draftOf(roster: Roster, original: RosterDraft['original']): RosterDraft {
  const pricing = pricingOf(roster);
  const { tree, forces: places } = freeze(roster, pricing);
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
    tree,
    units: tree.selections.map((top, place) => ({ ...inBrief(top, tree), force: places[place]! })),
    warnings: [
      ...staleTotals(pricing.totals).map((text) => `${text} ${TO_REFRESH}`),
      ...misnumberings(tree.selections.flatMap(flatten)),
      ...(empty ? ['The roster has no units.'] : []),
    ],
    original,
  };
}
