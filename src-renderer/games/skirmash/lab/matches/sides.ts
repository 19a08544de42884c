import { InputError } from '#shared/base/input-error';
import { skirmash } from '#shared/games/skirmash/skirmash';
import type { SkirmashStats } from '#shared/games/skirmash/state';
import type { Team } from '#shared/games/skirmash/studies/simulation';
import type { BotId } from '#shared/games/skirmash/table/setting';
import { MOST_TYPED, readSide, writeSide } from '#shared/games/skirmash/typed-side';
import type { Records } from '#shared/records/records';
import type { Choices } from '../../../../parts/lab-choices';
import { rollsOf, sampleRolls, type Roll } from '../../../../screens/lab/forces';
import { botIn } from './conditions';

export const LETTERS = ['A', 'B'] as const;

export interface ChosenSide {
  letter: (typeof LETTERS)[number];
  /** Null for one that was typed. */
  rollId: string | null;
  /** Its figures, as they can be typed. */
  text: string;
  bot: BotId;
  team: Team;
  /** Why it cannot play. */
  problem: string | null;
}

/** The library's sides, and then the samples. */
export function sidesOnOffer(records: Records): Roll[] {
  const rolls = [...rollsOf(skirmash, records), ...sampleRolls(skirmash)];
  return [...new Map(rolls.map((roll) => [roll.id, roll])).values()];
}

/** The two sides in the route: `sideA` names a roll, unless `statsA` has typed figures. */
export function sidesIn(choices: Choices, rolls: Roll[]): [ChosenSide, ChosenSide] {
  return LETTERS.map((letter, at): ChosenSide => {
    const typed = choices.get(`stats${letter}`);
    const roll = rolls.find(({ id }) => id === choices.get(`side${letter}`)) ?? rolls[at]!;
    const side = { letter, rollId: typed ? null : roll.id, bot: botIn(choices, `bot${letter}`) };
    const name = typed ? `Side ${letter}` : roll.name;
    try {
      const figures = typed ? readSide(typed, null) : figuresOf(roll);
      return { ...side, text: typed || writeSide(figures), team: { name, figures }, problem: null };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...side, text: typed ?? '', team: { name, figures: [] }, problem: error.message };
    }
  }) as [ChosenSide, ChosenSide];
}

function figuresOf({ name, members }: Roll): SkirmashStats[] {
  const size = members.reduce((sum, { count }) => sum + count, 0);
  if (size < 1 || size > MOST_TYPED)
    throw new InputError(`${name} has ${size} figures. A side can have 1 to ${MOST_TYPED}.`);
  return members.flatMap(({ stats, count }) => Array.from({ length: count }, () => stats as SkirmashStats));
}
