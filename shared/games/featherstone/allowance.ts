import { inches } from '../../base/lengths';
import { cell, type Options } from './options';
import type { Troop } from './period';
import { isOnTable, type Rulebook, type Squad } from './squad';

/** The troops who set a unit's pace, or none if it has nobody on the table. */
export function slowest(squads: readonly Squad[], options: Options): Troop | undefined {
  const moving = squads.filter((squad) => squad.figures > 0 && isOnTable(squad)).map(({ troop }) => troop);
  const pace = (troop: Troop): number => cell(options, troop, 'move');
  return moving.sort((a, b) => pace(a) - pace(b) || Number(a.arm === 'horse') - Number(b.arm === 'horse'))[0];
}

/** For knights this is a trot. */
export function fullMove(squads: readonly Squad[], options: Options): number {
  const troop = slowest(squads, options);
  return troop ? cell(options, troop, 'move') : 0;
}

/** The move in the open: "6″", or each pace of a horse. */
export function paceOf(troop: Troop, options: Options, blown = false): string {
  const [walk, move, gallop] = (['walk', 'move', 'gallop'] as const).map((pace) =>
    inches(cell(options, troop, pace)),
  );
  if (!('gallop' in troop.numbers)) return move!;
  return blown ? `walk ${walk} after its gallop` : `walk ${walk}, trot ${move}, gallop ${gallop}`;
}

/** What the ground does to the move, a phrase for each kind. */
export function groundEffects(troop: Troop, { period, options }: Rulebook): string[] {
  const move = cell(options, troop, 'move');
  const road = 'gallop' in troop.numbers ? `+${inches(options.roadBonus)}` : inches(move + options.roadBonus);
  return [
    'roadBonus' in period.numbers && `road ${road}`,
    'offRoad' in troop.numbers && `off the road ${inches(cell(options, troop, 'offRoad'))}`,
    troop.rough === 'half' && `rough ${inches((move * options.roughShare) / 100)}`,
    troop.rough === 'noWoods' && 'no woods',
    troop.obstacles === 'slow' && `obstacle −${inches(options.obstacleCost)}`,
    troop.obstacles === 'stop' && 'an obstacle costs a turn',
    troop.obstacles === 'ignore' && 'ignores obstacles',
  ].filter((phrase) => phrase !== false);
}

/** What moving does to its fire, if anything. */
export function costOfMoving(troop: Troop, options: Options): string | null {
  if ('firingMove' in troop.numbers) return `${inches(cell(options, troop, 'firingMove'))} and still fire`;
  return troop.movesOrFires ? 'moves or fires' : null;
}

/** All that a player needs with the ruler in hand: "6″, road 9″, rough 3″; moves or fires". */
export function allowanceOf(troop: Troop, book: Rulebook, blown = false): string {
  const distances = [paceOf(troop, book.options, blown), ...groundEffects(troop, book)].join(', ');
  const cost = costOfMoving(troop, book.options);
  return cost ? `${distances}; ${cost}` : distances;
}
