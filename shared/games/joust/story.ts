import type { JsonObject } from '../../base/json';
import { opponentOf } from '../../rules/one-on-one';
import { gistOf, remark, type Story } from '../../rules/story';
import type { JoustState, Knight } from './pass';

export const JOUST_STORY: Story<Knight, JsonObject, JoustState> = {
  turns: { nouns: ['Pass', 'Passes'], together: 1, of: ({ passes }) => passes + 1 },
  deeds({ log, after: { dice, wins, winner }, setup, name }) {
    if (!log.some((line) => gistOf(line).id === 'pass')) return [];
    const totals = dice.map((die, side) => die! + wins[side]!);
    if (winner === null)
      return [
        remark(
          'tie',
          5,
          `both lances splintered, at ${totals[0]} each, and the knights wheeled for another pass`,
          `they met square at ${totals[0]} each, and both kept their seats`,
        ),
      ];
    const loser = opponentOf(winner);
    const [victor, fallen] = [winner, loser].map((side) => name(setup.sides[side]!.units[0]!.id));
    const how =
      totals[winner]! - totals[loser]! > 2 ? 'clean out of the saddle' : 'from the saddle, but only just';
    return [
      remark('unhorsed', 10, `${victor} bore ${fallen} ${how}: ${totals[winner]} against ${totals[loser]}`),
      ...(dice[winner]! <= dice[loser]!
        ? [remark('past', 5, 'it was experience that told, and not the dice')]
        : []),
    ];
  },
};
