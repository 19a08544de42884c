import type { Unit } from '../../../engine/setup';
import type { Story } from '../../../rules/story';
import { bookOf } from '../inventions';
import type { Options } from '../options';
import type { Period } from '../period';
import { countedAs, figuresIn, piecesIn, squadOf, sum, type Squad, type Stats } from '../squad';
import type { GameSetup, State } from './state';

/** What is left of each member, in what its count counts: a gun is left while it has a man to serve it. */
export function survivorsOf(period: Period, state: State, setup: GameSetup, id: string): number[] {
  const { members } = setup.sides.flatMap(({ units }) => units).find((unit) => unit.id === id)!;
  return state.units[id]!.members.map(({ figures, figuresHit, guns, gunsHit }, index) =>
    piecesIn({
      ...squadOf({ period, options: setup.options }, members[index]!),
      figures: Math.max(figures - figuresHit, 0),
      guns: Math.max(guns - gunsHit, 0),
    }),
  );
}

/** A report counts as the tracker does, so a gun is its crew. Men and tanks together are pieces. */
export function headcountOf(period: Period): Story<Stats, Options, State>['headcount'] {
  const squadsOf = ({ members }: Unit<Stats>, { options }: GameSetup): Squad[] =>
    members.map((member) => squadOf(bookOf(period, options), member));
  return {
    noun(setup) {
      const squads = setup.sides.flatMap(({ units }) => units).flatMap((unit) => squadsOf(unit, setup));
      return squads.every((squad) => countedAs(squad) === 'figures') ? 'figure' : 'piece';
    },
    of: (unit, setup, state) =>
      state
        ? sum(state.units[unit.id]!.members, ({ figures, figuresHit }) => Math.max(figures - figuresHit, 0))
        : figuresIn(squadsOf(unit, setup)),
  };
}
