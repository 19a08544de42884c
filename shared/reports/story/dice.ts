import { showNumber } from '../../base/locale';
import { percent } from '../../base/percent';
import { dice } from '../../rules/wording';
import { sum, type Course } from '../course';
import type { Fortune, Roll } from '../luck';
import type { Exhibit, Written } from '../model';
import { finished, type Voice } from './voice';

/** A roll is worth a sentence if one as good, or as bad, comes up less often than this. */
const REMARKABLE = 1 / 30;

const isTotal = ({ prompt: { reading } }: Roll): boolean =>
  reading.kind === 'total' && reading.worth.some((worth) => worth > 1);
const diceIn = (rolls: readonly Roll[]): number => sum(rolls.map(({ prompt }) => prompt.count));
const share = (rank: number): string => percent(Math.min(Math.max(rank, 1e-6), 1 - 1e-6));

function fortuneInWords(who: string, rank: number, voice: Voice): string {
  if (rank >= 0.9)
    return `the dice loved ${who}, and would have done better only ${share(1 - rank)} of the time`;
  if (rank <= 0.1)
    return `${who} had every right to curse the dice, which would have done worse only ${share(rank)} of the time`;
  if (rank >= 0.65)
    return voice.vary('lucky', `${who} rolled on the lucky side`, `the dice were kind to ${who}`);
  if (rank <= 0.35)
    return voice.vary('unlucky', `${who} rolled on the unlucky side`, `the dice did ${who} no favours`);
  return voice.vary('fair', `${who} rolled close to the odds`, `${who} got about what the odds promised`);
}

function rollInWords({ nouns }: Course, roll: Roll, side: number, good: boolean, voice: Voice): string {
  const { prompt, turn, got, shown } = roll;
  const isModified =
    prompt.reading.kind === 'total' && prompt.reading.worth.some((worth, at) => worth !== at + 1);
  const what = isTotal(roll)
    ? `a ${isModified ? 'modified ' : ''}total of ${shown} from`
    : `${got || 'no'} ${got === 1 ? 'success' : 'successes'} from`;
  const odds = showNumber(1 / (good ? roll.soWell : roll.soBadly), { maximumSignificantDigits: 2 });
  return `the ${good ? 'roll of the game' : 'worst roll'} fell to ${voice.side(side)} in ${nouns[0].toLowerCase()} ${turn}: ${what} ${dice(prompt.count)}, a 1 in ${odds} chance`;
}

/** Whom the dice favoured, and the most unlikely rolls. Nothing is said of a game whose dice were not entered. */
export function tellLuck(course: Course, fortunes: readonly Fortune[], voice: Voice): Written[] {
  const thrown = fortunes.flatMap((fortune, side) => (fortune.rolls.length > 0 ? { ...fortune, side } : []));
  const clauses = thrown.map(({ rank, side }) => ({
    facts: `luck ${side} ${share(rank)}`,
    text: fortuneInWords(voice.side(side), rank, voice),
  }));
  const rolls = thrown.flatMap(({ rolls, side }) => rolls.map((roll) => ({ roll, side })));
  for (const tail of ['soWell', 'soBadly'] as const) {
    const [rarest] = rolls.toSorted((a, b) => a.roll[tail] - b.roll[tail]);
    if (!rarest || rarest.roll[tail] >= REMARKABLE) continue;
    const { roll, side } = rarest;
    clauses.push({
      facts: `${tail} ${side} ${roll.turn} ${roll.got}`,
      text: rollInWords(course, roll, side, tail === 'soWell', voice),
    });
  }
  return clauses.map(({ facts, text }) => ({ facts, text: finished(text) }));
}

export function luckTable({ cast }: Course, fortunes: readonly Fortune[]): Exhibit[] {
  const all = fortunes.flatMap(({ rolls }) => rolls);
  if (all.length === 0) return [];
  const sorts = [false, true].filter((total) => all.some((roll) => isTotal(roll) === total));
  const against = (rolls: Roll[]): string =>
    rolls.length === 0
      ? '–'
      : `${showNumber(sum(rolls.map(({ got }) => got)))} (${showNumber(sum(rolls.map(({ expected }) => expected)), { maximumFractionDigits: 1 })} expected)`;
  const rows = fortunes.flatMap(({ rolls, rank }, side) =>
    rolls.length === 0
      ? []
      : [
          [
            cast.sides[side]!.name,
            showNumber(diceIn(rolls)),
            ...sorts.map((total) => against(rolls.filter((roll) => isTotal(roll) === total))),
            `${share(rank)} of games`,
          ],
        ],
  );
  const head = ['Side', 'Dice', ...sorts.map((total) => (total ? 'Totals' : 'Successes')), 'Luckier than'];
  return [{ type: 'table', title: 'The luck of the dice', head, rows }];
}
