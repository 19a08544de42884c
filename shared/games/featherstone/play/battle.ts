import type { JsonObject } from '../../../base/json';
import type { Option } from '../../../engine/prompts';
import type { Side } from '../../../rules/one-on-one';
import { bookOf } from '../inventions';
import type { Period } from '../period';
import { figuresIn, inLossOrder, squadOf, type Rulebook, type Squad } from '../squad';
import type { GameSetup, Muster, State, UnitState } from './state';

/** A unit in play. */
export interface Formation {
  id: string;
  name: string;
  side: Side;
  traits: JsonObject;
  /** At full strength. */
  squads: Squad[];
  now: UnitState;
}

/** A squad at its present strength, with the part of the state that holds it. */
export type Present = Squad & { muster: Muster };

export interface Battle extends Rulebook {
  setup: GameSetup;
  state: State;
  units: Formation[];
}

export function battleOf(period: Period, state: State, setup: GameSetup): Battle {
  const book = bookOf(period, setup.options);
  const units = setup.sides.flatMap((force, side) =>
    force.units
      // An earlier state knows nothing of the reinforcements that came after it.
      .filter(({ id }) => id in state.units)
      .map(({ id, name, traits, members }): Formation => {
        const squads = members.map((member) => squadOf(book, member));
        return { id, name, side: side as Side, traits, squads, now: state.units[id]! };
      }),
  );
  return { ...book, setup, state, units };
}

/** Those who are on their feet, counting any who are hit and have not yet come off. */
export function present({ squads, now }: Formation): Present[] {
  return squads.flatMap((squad, index) => {
    const muster = now.members[index]!;
    return muster.figures > 0 ? [{ ...squad, figures: muster.figures, guns: muster.guns, muster }] : [];
  });
}

/** Those who are left to be shot at. */
export function unhurt(unit: Formation): Present[] {
  return present(unit)
    .map((squad) => {
      const { figuresHit, gunsHit } = squad.muster;
      return { ...squad, figures: squad.figures - figuresHit, guns: Math.max(squad.guns - gunsHit, 0) };
    })
    .filter(({ figures }) => figures > 0);
}

export function isAlive({ now }: Formation): boolean {
  return now.members.some(({ figures }) => figures > 0);
}

export function strengthOf(units: readonly Formation[]): number {
  return figuresIn(units.flatMap(present));
}

export function army({ units }: Battle, side: Side): Formation[] {
  return units.filter((unit) => unit.side === side && isAlive(unit));
}

export function enemiesOf({ units }: Battle, { side }: Formation): Formation[] {
  return units.filter((unit) => unit.side !== side && isAlive(unit));
}

export function unitIn({ units }: Battle, id: string): Formation | undefined {
  return units.find((unit) => unit.id === id);
}

export function idsOf(units: readonly Formation[]): string[] {
  return units.map(({ id }) => id);
}

/** Options that pick these units by their letters. */
export function asOptions(units: readonly Formation[]): Option[] {
  return units.map(({ id }) => ({ id, unit: id }));
}

/** Marks up to this many casualties, command figures last, and says how many there were. */
export function markCasualties(squads: readonly Present[], count: number): number {
  let left = count;
  for (const { figures, muster } of inLossOrder(squads)) {
    const falling = Math.min(figures, left);
    muster.figuresHit += falling;
    left -= falling;
  }
  return count - left;
}

/** A unit falls back once a turn, by the longest distance that it owes. */
export function owe({ now }: Formation, distance: number): void {
  now.owes = Math.max(now.owes, distance);
}
