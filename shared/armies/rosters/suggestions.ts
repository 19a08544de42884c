import type { Entry } from '../../collection/entry';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME_ID } from '../../rules/games';
import { suggestEntries } from '../linking';
import type { Army } from '../records';
import type { RosterDraft } from './reading/read-roster';

/** The likeliest entries for each of a roster's units, by their names and those of their members. */
export function suggestionsFor(draft: RosterDraft, library: Records & Stamps): Entry[][] {
  const army = { name: draft.forces.map(({ catalogue }) => catalogue).join(' '), units: [] as Army['units'] };
  const known = new Map<string, Entry[]>();
  return draft.units.map((each) => {
    if (each.setting) return [];
    const name = [each, ...each.members].map(({ name }) => name).join(' ');
    const unit = { id: '', name, traits: {}, members: [] };
    if (!known.has(name))
      known.set(name, suggestEntries({ army, unit, rules: { id: ANY_GAME_ID }, library }));
    return known.get(name)!;
  });
}
