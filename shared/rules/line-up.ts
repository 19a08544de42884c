import { groupsOf } from '../base/groups';
import { copy } from '../base/json';
import { nameOf } from '../base/names';
import { modelSheet } from '../engine/datasheet';
import type { Force, Setup, Unit } from '../engine/setup';
import { SCORED_ID } from './games';
import type { RuleSet } from './rule-set';

/** For sides that came in the same colour. */
export const SIDE_COLOURS = ['#a33226', '#2b5687', '#3d7032', '#a06a08', '#6d3f8c', '#1c7273'];

/** Two reds that differ by a shade are one colour from across a table. */
function looksLike(a: string, b: string): boolean {
  const part = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return a === b || Math.hypot(...[1, 3, 5].map((at) => part(a, at) - part(b, at))) < 30;
}

/** A, B, … Z, AA, AB, … */
export function letterFor(index: number): string {
  return (index < 26 ? '' : letterFor(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** A letter for each name that comes more than once, so that their damage is not confused. */
export function twinLetters(names: string[]): (string | undefined)[] {
  const twins = groupsOf([...names.keys()], (index) => names[index]!).filter((group) => group.length > 1);
  const letters = new Map(twins.flatMap((group) => group.map((index, place) => [index, letterFor(place)])));
  return names.map((_, index) => letters.get(index));
}

/** An army's names as its cards have them: "Archers A", "Archers B", "Knights". */
export function toldApart(names: string[]): string[] {
  return twinLetters(names).map((letter, at) => (letter ? `${names[at]} ${letter}` : names[at]!));
}

/** Where no key picks a unit, it goes by the name on its card, and by its side's too if another side has that name. */
function asOnCards(bySide: Unit[][], sideNames: string[]): string[] {
  const names = bySide.map((units) => toldApart(units.map(nameOf)));
  const sets = names.map((own) => new Set(own));
  const isShared = (name: string): boolean => sets.filter((set) => set.has(name)).length > 1;
  return names.flatMap((own, side) =>
    own.map((name) => (isShared(name) ? `${name} (${sideNames[side]})` : name)),
  );
}

/** In a game each unit's id is its letter: the key that picks it, and what tells twins apart. */
function lettered(units: Unit[], onTable: readonly Unit[]): Unit[] {
  const names = [...onTable, ...units].map(nameOf);
  const hasTwin = (name: string): boolean =>
    names.filter((other) => other === name).length > 1 ||
    onTable.some((unit) => unit.name === `${name} ${unit.id}`);
  return units.map((unit, index) => {
    const id = letterFor(onTable.length + index);
    const name = nameOf(unit);
    return { ...copy(unit), id, from: unit.from ?? unit.id, name: hasTwin(name) ? `${name} ${id}` : name };
  });
}

/** Points each of a side's leaders at its unit's letter. One whose unit was not fielded with it leads none. */
function following(given: readonly Unit[], units: Unit[]): Unit[] {
  return units.map(({ leads, ...unit }) => {
    const led = units[given.findIndex(({ id }) => id === leads)];
    return led ? { ...unit, leads: led.id } : unit;
  });
}

/** The units as they stand on the table. Where figures act alone, three of a profile are three units. */
export function fielded<Stats>(
  shape: RuleSet['army']['shape'],
  units: readonly Unit<Stats>[],
): Unit<Stats>[] {
  const present = units.filter((unit) => unit.members.some(({ count }) => count > 0));
  if (shape !== 'figures') return present;
  return present.flatMap((unit) =>
    unit.members.flatMap((member) =>
      Array.from({ length: member.count }, () => ({
        ...unit,
        name: unit.members.length === 1 ? unit.name : member.name,
        members: [{ ...member, count: 1 }],
        ...(unit.datasheet && {
          datasheet: { ...unit.datasheet, costs: modelSheet(member, unit)?.costs ?? [] },
        }),
      })),
    ),
  );
}

function settled({ profile }: RuleSet, { options }: Setup, units: Unit[]): Unit[] {
  return units.map((unit) => ({
    ...unit,
    members: unit.members.map((member) => ({
      ...member,
      stats: profile.settled?.(member.stats, options) ?? member.stats,
    })),
  }));
}

/** Freezes a set-up, with sides and units that can be told apart even when an army meets itself. */
export function lineUp(rules: RuleSet, setup: Setup): Setup {
  const bySide = setup.sides.map((force) => fielded(rules.army.shape, settled(rules, setup, force.units)));
  const shareName = new Set(setup.sides.map(({ name }) => name)).size < setup.sides.length;
  const shareColour = setup.sides.some(({ colour }, side) =>
    setup.sides.slice(0, side).some((other) => looksLike(colour, other.colour)),
  );
  const sideNames = setup.sides.map(({ name }, side) => (shareName ? `${name} ${side + 1}` : name));
  const names = rules.id === SCORED_ID ? asOnCards(bySide, sideNames) : [];
  const units = lettered(bySide.flat(), []).map((unit, at) => ({ ...unit, name: names[at] ?? unit.name }));
  const sides = setup.sides.map((force, side): Force => {
    const own = following(bySide[side]!, units.splice(0, bySide[side]!.length));
    const name = rules.army.shape === 'stable' ? own[0]!.name : sideNames[side]!;
    return { ...force, name, colour: shareColour ? SIDE_COLOURS[side]! : force.colour, units: own };
  });
  return copy({ ...setup, sides });
}

/** A unit made ready to join a game in progress. */
export function asReinforcements(rules: RuleSet, setup: Setup, unit: Unit): Unit[] {
  const onTable = setup.sides.flatMap((force) => force.units);
  return following([], lettered(fielded(rules.army.shape, settled(rules, setup, [unit])), onTable));
}
