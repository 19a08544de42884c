import type { JsonObject } from '../base/json';
import { stepsTo } from '../engine/history';
import type { Play } from '../engine/play';
import type { Step } from '../engine/records';
import { scoresOf } from '../engine/sheet/totals';
import { setupAt } from '../engine/umpire';
import type { Playable } from '../rules/rule-set';

/** A run of steps that the players would call one turn. */
interface Turn {
  title: string;
  /** In ISO 8601. It is not known for the steps of a game from version 1.0. */
  began: string | undefined;
  steps: Step[];
  /** Each side's at the end of the turn, if the game keeps a score. */
  scores: number[] | undefined;
  /** The units that lost models in it, and how many each has `left`. A model that was put back is a loss of −1. */
  losses: { side: number; unit: string; name: string; lost: number; left: number }[];
}

function lossesBetween(
  rules: Playable,
  { opening }: Play,
  before: JsonObject,
  after: JsonObject,
): Turn['losses'] {
  const { survivors } = rules.campaign ?? {};
  if (!survivors) return [];
  const [then, now] = [setupAt(opening.setup, before), setupAt(opening.setup, after)];
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  return now.sides.flatMap(({ units }, side) =>
    units.flatMap(({ id, name, members }) => {
      const wasThere = then.sides[side]!.units.some((unit) => unit.id === id);
      const left = sum(survivors(after, now, id));
      const lost = sum(wasThere ? survivors(before, then, id) : members.map(({ count }) => count)) - left;
      return lost === 0 ? [] : { side, unit: id, name, lost, left };
    }),
  );
}

/** The finished steps of a game of any rule set, turn by turn. */
export function turnsOf(rules: Playable, play: Play): Turn[] {
  const { opening, game } = play;
  const steps = stepsTo(play, game.at);
  const before = (at: number): JsonObject => (steps[at - 1] ?? opening).state;
  const titleAt = (at: number): string => rules.game.title(before(at), setupAt(opening.setup, before(at)));
  const keys = steps.map((_, at) => rules.game.turn?.(before(at)) ?? titleAt(at));
  const starts = [...keys.keys()].filter((at) => keys[at] !== keys[at - 1]);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? steps.length;
    return {
      title: titleAt(end - 1),
      began: start === 0 ? game.startedAt : steps[start - 1]!.endedAt,
      steps: steps.slice(start, end),
      scores: scoresOf(rules.game, before(end), setupAt(opening.setup, before(end))),
      losses: lossesBetween(rules, play, before(start), before(end)),
    };
  });
}
