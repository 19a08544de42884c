// Makes an army of figures that are in the collection.
import { showValue, withInitials } from '../../base/fields';
import { InputError } from '../../base/input-error';
import { showNumber } from '../../base/locale';
import { nameOf } from '../../base/names';
import { quantityOf, type Entry } from '../../collection/entry';
import { LIMITS } from '../../files/limits';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME_ID } from '../../rules/games';
import type { RuleSet, Sample } from '../../rules/rule-set';
import { freeColour } from '../colours';
import { addArmy } from '../edits';
import { stemsOf } from '../linking';
import type { Army } from '../records';
import { armOf, isLightHorse } from './arms';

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

/**
 * The ready-made unit with the longest name that is all in the entry's, as "Archers" is in "Cretan archers". Its
 * type of troops is a name for it too, so "Foot artillery" finds a gun. A name that tells its arm, as "Hussars" does,
 * rules out the other arms, and failing a closer match takes the first of its own.
 */
export function likeliestFor(entry: Entry, rules: RuleSet): ReadyMade | undefined {
  const stems = stemsOf([entry.name, isLightHorse(entry.name) ? 'light cavalry' : '']);
  const type = rules.profile.fields(withInitials(rules.options)).find(({ type }) => type === 'pick');
  const within = (name: string): number => {
    const own = stemsOf([name]);
    return own.every((stem) => stems.includes(stem)) ? own.length : 0;
  };
  const kit = readyMadeOf(rules).map((unit) => {
    const [name, troops] = [
      nameOfReadyMade(unit),
      type ? showValue(type, unit.members[0]?.stats[type.id]) : '',
    ];
    return { unit, arm: armOf(`${name} ${troops}`), fit: 2 * within(name) + within(troops) };
  });
  const wanted = armOf(entry.name);
  const usual = wanted && kit.find(({ arm }) => arm === wanted);
  const fitting = kit.filter(({ arm = wanted, fit }) => fit > 0 && (!usual || arm === wanted));
  return (fitting.sort((a, b) => b.fit - a.fit)[0] ?? usual)?.unit;
}

/** Its most numerous members, and then its officers. */
export const ranksFirst = ({ members }: ReadyMade): ReadyMade['members'] =>
  members.toSorted((a, b) => b.count - a.count);

/** A unit for each entry, linked to it. A ready-made unit keeps its officers, and its ranks take the other figures. */
export function enrol(
  { rules, ...details }: { rules: RuleSet } & Pick<Army, 'name' | 'game'>,
  recruits: readonly Recruit[],
  library: Records & Stamps,
): Making {
  if (recruits.length > LIMITS.armyUnits)
    throw new InputError(`An army takes up to ${showNumber(LIMITS.armyUnits)} units. Tick fewer entries.`);
  const options = withInitials(rules.options);
  const blank = { name: '', count: 1, stats: withInitials(rules.profile.fields(options)) };
  const miniaturesOf = (members: ReadyMade['members']): number =>
    members.reduce(
      (sum, member) => sum + (rules.army.miniatures?.({ profileId: '', ...member }, options) ?? member.count),
      0,
    );
  const units = recruits.map(({ entry, like }): ReadyMade => {
    const figures = rules.army.shape === 'stable' ? 1 : quantityOf(entry);
    const [ranks, ...officers] = like ? ranksFirst(like) : [blank];
    const kept = miniaturesOf(officers) < figures ? officers : [];
    const one = { ...ranks!, name: nameOf(entry), count: 1 };
    const count = Math.max(1, Math.floor((figures - miniaturesOf(kept)) / (miniaturesOf([one]) || 1)));
    return {
      name: kept.length > 0 ? one.name : '',
      traits: like?.traits,
      members: [{ ...one, count }, ...kept],
    };
  });
  const colour = freeColour(library.all('army'));
  const { id, change } = addArmy(rules.id, { ...details, blurb: '', colour, units }, library);
  const linked = (army: Army): Army => ({
    ...army,
    units: army.units.map((unit, at) => {
      const count = miniaturesOf(units[at]!.members);
      return { ...unit, links: [{ entryId: recruits[at]!.entry.id, count }] };
    }),
  });
  return {
    id,
    change: { ...change, put: change.put.map((put) => (put.kind === 'army' ? linked(put) : put)) },
  };
}
