import { note, roll, total, type Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/setup';
import { namesOf, opponentOf, type Side } from '../../rules/one-on-one';
import type { Words } from '../../rules/rule-set';

export type Knight = { wins: number };

export type JoustSetup = Setup<Knight>;

export type JoustState = {
  /** How many passes have been run. */
  passes: number;
  /** The jousts that each knight had won before this one. */
  wins: [number, number];
  /** Each knight's die in the latest pass; null until it is thrown. */
  dice: [number | null, number | null];
  winner: Side | null;
};

/** One step of the game: both knights throw, and the higher total wins. */
export function* runPass(state: JoustState): Procedure {
  state.dice = [null, null];
  const first = yield* throwDie(state, 0);
  const second = yield* throwDie(state, 1);
  state.passes += 1;

  const totals = [first + state.wins[0], second + state.wins[1]] as const;
  if (totals[0] !== totals[1]) state.winner = totals[0] > totals[1] ? 0 : 1;
  yield note('pass', { dice: [first, second], wins: [...state.wins], winner: state.winner });
}

function* throwDie(state: JoustState, side: Side): Procedure<number> {
  const face = yield* roll({ id: 'lance', side, about: { wins: state.wins[side] } }, 1, total());
  state.dice[side] = face;
  return face;
}

export function joustWords(setup: JoustSetup): Words {
  const names = namesOf(setup);
  return {
    prompt({ side, about: { wins } }) {
      const bonus = wins ? `, and adds ${wins} for past wins` : '';
      return { rule: 'pass', text: `${names[side as Side]} throws a die${bonus}` };
    },
    option: (_, option) => option.id,
    term: (_, id) => id,
    note({ about }) {
      const { dice, wins, winner } = about as { dice: number[]; wins: number[]; winner: Side | null };
      const score = (side: Side): string =>
        `${dice[side]! + wins[side]!}${wins[side] ? ` (${dice[side]} + ${wins[side]})` : ''}`;
      if (winner === null)
        return { rule: 'tie', text: `${score(0)} against ${score(1)}: a tie, so they ride again` };
      const loser = opponentOf(winner);
      return {
        rule: 'pass',
        text: `${names[winner]} unhorses ${names[loser]}, ${score(winner)} against ${score(loser)}`,
      };
    },
  };
}
