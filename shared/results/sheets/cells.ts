import type { DecimalMark } from '../../base/locale';
import { fold } from '../../base/words';
import { splitComment } from '../../files/sheets/layout';
import { readNumber } from '../../base/numbers';
import type { Outcome } from '../played';

const OUTCOMES: [Outcome, RegExp][] = [
  ['drawn', /^[dt]$|\b(draws?|drawn|drew|tied?|stalemate|unentschieden|remis|nul|empate)\b/],
  ['lost', /^l$|\b(loss|lost|loses?|defeat(ed)?|conceded|niederlage|defaite|derrota)\b/],
  ['won', /^w$|\b(wins?|won|victory|sieg|victoire|victoria)\b/],
];
const DEGREES =
  /\b(major|minor|narrow|close|crushing|decisive|marginal|pyrrhic|big|heavy|total|an?|i|we|by)\b/g;
const SCORE = String.raw`[-−]?(?:1/2|\d*½|\d+(?:[.,]\d+)*)`;
/** So that `60-8O` is not read as 60–8. */
const SCORE_ENDS = String.raw`(?=vps?\b|pts?\b|(?![\p{L}\d]|[ .,]\d))`;
const SCORELINE = new RegExp(
  String.raw`(?<![\p{L}\d])(${SCORE}) ?(?:[-–—−:/]|to|vs?\.?) ?(${SCORE})${SCORE_ENDS}`,
  'iu',
);
const LONGEST = 300;

/** `85`, `85 VP`, `-3`, `12,5` or `2½`. */
export function readScore(cell: string, decimal: DecimalMark | null = null): number | null {
  const text = splitComment(cell)[0].replace(/^\+| ?(vps?|pts?\.?|points?)$/gi, '');
  const digits = text.replace(/^[-−–]/, '').replace(/½$|^1\/2$/, '.5');
  const size = readNumber(digits, decimal);
  return size && /^[-−–]/.test(text) ? -size : size;
}

/** The two scores in `85-60`, `W 3:1` or `Ann won (12 to 4)`, and the words beside them. */
export function readScoreline(cell: string): { scores: number[] | null; words: string } {
  // A spreadsheet turns 3-1 into a date, which says nothing sure of the score.
  const isDate = /\d[-/]\d+[-/]\d/.test(cell) && !cell.includes('1/2');
  const found = isDate || cell.length > LONGEST ? null : SCORELINE.exec(cell);
  const scores = found?.slice(1).flatMap((part) => readScore(part) ?? []);
  return scores?.length === 2
    ? { scores, words: cell.replace(found![0], ' ') }
    : { scores: null, words: cell };
}

/** What the words say happened, and the rest of them, which may say to whom. */
export function readOutcome(cell: string): { outcome: Outcome | null; who: string } {
  const words = fold(cell.slice(0, LONGEST));
  const [outcome = null, pattern] = OUTCOMES.find(([, pattern]) => pattern.test(words)) ?? [];
  const rest = pattern ? words.replace(pattern, '') : words;
  return {
    outcome,
    who: rest
      .replace(DEGREES, '')
      .replace(/\bfor\b/, '')
      .trim(),
  };
}
