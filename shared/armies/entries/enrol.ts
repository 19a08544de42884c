// Makes an army of figures that are in the collection.
import { withInitials } from '../../base/fields';
import { nameOf } from '../../base/names';
import { quantityOf, type Entry } from '../../collection/entry';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME_ID } from '../../rules/games';
import type { RuleSet, Sample } from '../../rules/rule-set';
import { freeColour } from '../colours';
import { addArmy } from '../edits';
import { stemsOf } from '../linking';
import type { Army } from '../records';

type ReadyMade = Sample['units'][number];

export interface Recruit {
  entry: Entry;
  /** The ready-made unit whose stats it takes. Without one it has the rule set's first values. */
  like?: ReadyMade;
}

export const nameOfReadyMade = ({ name, members }: ReadyMade): string => name ?? members[0]?.name ?? '';

/** What an entry can count as. The numbers of "Any game" are only examples, and must not pass for a unit's own. */
export const readyMadeOf = ({ id, army }: RuleSet): ReadyMade[] =>
  id === ANY_GAME_ID ? [] : (army.kit ?? []);

/** The ready-made unit with the longest name that is all in the entry's, as "Archers" is in "Cretan archers". */
export function likeliestFor(entry: Entry, rules: RuleSet): ReadyMade | undefined {
  const stems = stemsOf([entry.name]);
  const fit = (unit: ReadyMade): number => {
    const own = stemsOf([nameOfReadyMade(unit)]);
    return own.every((stem) => stems.includes(stem)) ? own.length : 0;
  };
  return readyMadeOf(rules)
    .filter(fit)
    .sort((a, b) => fit(b) - fit(a))[0];
}

/** A unit for each entry, linked to it. It has all of the entry's figures, unless its rules say how many it has. */
export function enrol(
  { rules, ...details }: { rules: RuleSet } & Pick<Army, 'name' | 'game'>,
  recruits: readonly Recruit[],
  library: Records & Stamps,
): Making {
  const options = withInitials(rules.options);
  const blank = { stats: withInitials(rules.profile.fields(options)) };
  const miniaturesOf = (member: ReadyMade['members'][number]): number =>
    rules.army.miniatures?.({ profileId: '', ...member }, options) ?? member.count;
  const units = recruits.map(({ entry, like }): ReadyMade => {
    const name = nameOf(entry);
    if (like && like.members.length > 1) return { ...like, name };
    const one = { ...(like?.members[0] ?? blank), name, count: 1 };
    const count =
      rules.army.shape === 'stable' ? 1 : Math.floor(quantityOf(entry) / (miniaturesOf(one) || 1));
    return { traits: like?.traits, members: [{ ...one, count: Math.max(1, count) }] };
  });
  const colour = freeColour(library.all('army'));
  const { id, change } = addArmy(rules.id, { ...details, blurb: '', colour, units }, library);
  const linked = (army: Army): Army => ({
    ...army,
    units: army.units.map((unit, at) => {
      const count = units[at]!.members.reduce((sum, member) => sum + miniaturesOf(member), 0);
      return { ...unit, links: [{ entryId: recruits[at]!.entry.id, count }] };
    }),
  });
  return {
    id,
    change: { ...change, put: change.put.map((put) => (put.kind === 'army' ? linked(put) : put)) },
  };
}
