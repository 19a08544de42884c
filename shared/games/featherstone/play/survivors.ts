import type { Period } from '../period';
import { piecesIn, squadOf } from '../squad';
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
