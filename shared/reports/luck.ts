import { meanOf } from '../dice/chances';
import { readFaces, type DiceValue } from '../dice/reading';
import type { Answered } from '../engine/log';
import type { DicePrompt } from '../engine/prompts';
import { prospectOf } from '../tracker/prospects';
import { sum, type Course } from './course';

export interface Roll {
  prompt: DicePrompt;
  turn: number;
  /** Its successes, or its total. Where low is good, they are counted down from the most that it could have had. */
  got: number;
  /** What the dice showed. */
  shown: number;
  expected: number;
  /** The chances of doing at least so well, and at least so badly. */
  soWell: number;
  soBadly: number;
}

export interface Fortune {
  rolls: Roll[];
  /** The share of all the ways that the same dice could have fallen which are worse, with half of those that are equal. */
  rank: number;
}

/** Chances smaller than this are dropped from the ends of a sum, which then widens only as the root of its dice. */
const NEGLIGIBLE = 1e-18;

/** The chances of a sum so far, from its `least` value up. */
interface Spread {
  least: number;
  chances: number[];
}

function added({ least, chances }: Spread, roll: readonly number[]): Spread {
  const sums = new Array<number>(chances.length + roll.length - 1).fill(0);
  roll.forEach((chance, value) => chances.forEach((other, at) => (sums[at + value]! += chance * other)));
  const matters = (chance: number): boolean => chance > NEGLIGIBLE;
  const first = sums.findIndex(matters);
  return { least: least + first, chances: sums.slice(first, sums.findLastIndex(matters) + 1) };
}

/** Undefined where a result was entered in place of the dice. */
function countOf({ reading }: DicePrompt, answer: Answered['answer']): number | undefined {
  let value: DiceValue;
  if (answer.type === 'faces') value = readFaces(reading, answer.faces);
  else if (answer.type === 'reading') value = answer.value;
  else return undefined;
  const good = reading.kind === 'table' ? [...new Set(reading.good)] : [];
  return typeof value === 'number' ? value : sum(good.map((row) => value[row] ?? 0));
}

/** Each side's dice against their exact odds. A roll that only settles who goes first is left out. */
export function luckIn({ rules, cast, turns }: Course): Fortune[] {
  const words = rules.game.words(cast);
  const known = new Map<string, number[] | undefined>();
  const sides = cast.sides.map(() => ({ rolls: [] as Roll[], spread: { least: 0, chances: [1] }, got: 0 }));
  for (const { number, moves } of turns)
    for (const { log, setup } of moves)
      for (const line of log) {
        if (line.type !== 'answered' || line.prompt.type !== 'dice' || line.prompt.id === 'roll-off')
          continue;
        const { prompt, answer } = line;
        const declared = rules.game.story?.luck?.(prompt, log, setup);
        const whose = declared === undefined ? { side: prompt.side ?? -1, low: false } : declared;
        const key = JSON.stringify([prompt.count, prompt.sides, prompt.reading]);
        if (!known.has(key)) known.set(key, prospectOf(prompt, words)?.chances);
        const [side, got, odds] = [sides[whose?.side ?? -1], countOf(prompt, answer), known.get(key)];
        if (!side || got === undefined || !odds || odds.some((chance) => chance > 1 - 1e-12)) continue;
        const [chances, place] = whose!.low ? [odds.toReversed(), odds.length - 1 - got] : [odds, got];
        side.spread = added(side.spread, chances);
        side.got += place;
        const [soWell, soBadly] = [sum(chances.slice(place)), sum(chances.slice(0, place + 1))];
        side.rolls.push({
          prompt,
          turn: number,
          got: place,
          shown: got,
          expected: meanOf(chances),
          soWell,
          soBadly,
        });
      }
  return sides.map(({ rolls, spread: { least, chances }, got }) => ({
    rolls,
    rank: sum(chances.slice(0, Math.max(got - least, 0))) + (chances[got - least] ?? 0) / 2,
  }));
}
