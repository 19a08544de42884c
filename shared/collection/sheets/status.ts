import type { Ownership } from '../entry';
import { readProgress, type Progress } from './progress';
import { readOwnership, readStageWord } from './stage-words';

/** Figures at several stages, as one cell gives them. */
export interface Mixture {
  /** A part with no word is of painted figures. */
  parts: { word?: string; progress: Progress }[];
  /** What the cell says of the other figures. */
  rest?: string;
}

const AMOUNT =
  /(?<![\p{L}\d/.'-]|\d,)[x×]?((?!0\d)\d{1,6}(?: ?(?:\/|(?:out )?of) ?\d{1,3}|(?:[.,]\d+)? ?%)?)(?: ?[x×]| figs?| figures?| models?| minis?)?(?![\p{L}\d/]|[-.,]\d)/iu;
const REST = /\b(?:the )?(?:rest|remainder|others)(?: (?:is|are))?:? (\D+?)\)?$/i;
/** `All but 2 painted` and `2 left to paint` count the figures that are not. */
const LEFT =
  /^(?:all (?:but|except) (\d{1,3}) (?:painted|done)|(\d{1,3}) (?:left|still|more) to (?:paint|do))$/i;
const EDGE = /^(?:[\s,;:=+/&()[\].–—-]|and )+|(?:[\s,;:=+/&()[\].–—-]| and)+$/gi;
const A_DATE = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$|\b(in|on|since)$/i;

/** `12 painted, 6 primed`, `Painted 4/10` or `WIP (4 painted)`. Null if the numbers count no figures, as in `Painted 2019`. */
export function readMixture(cell: string): Mixture | null {
  if (cell.length > 200 || !/\d/.test(cell)) return null;
  const left = LEFT.exec(cell)?.slice(1).join('');
  if (left) return { parts: [{ word: 'Unpainted', progress: { count: Number(left) } }], rest: 'Painted' };
  const stated = REST.exec(cell);
  const pieces = cell.slice(0, stated?.index).split(AMOUNT);
  const gaps = pieces.filter((_, at) => at % 2 === 0);
  const words = gaps.map((gap) => gap.replace(EDGE, ''));
  const amounts = pieces.filter((_, at) => at % 2 === 1).map((amount) => readProgress(amount, null));
  if (amounts.length === 0 || !amounts.every((amount) => amount !== null) || /\d/.test(words.join()))
    return null;
  const [first, last] = [words[0]!, words.at(-1)!];
  const runsOn = /^ +\p{L}/u.test(gaps.at(-1)!) && last !== '';
  const countFirst = !first || (runsOn && /[,;:(–—-] *$/.test(gaps[0]!) && readStageWord(last).known);
  const parts = amounts.map((progress, at) => ({ word: words[countFirst ? at + 1 : at]!, progress }));
  const sound = ({ word, progress }: (typeof parts)[0]): boolean =>
    first
      ? readStageWord(word).known && !A_DATE.test(word) && !('count' in progress && progress.count > 999)
      : /\p{L}/u.test(word);
  const isPart = (progress: Progress): boolean => 'share' in progress || progress.of !== undefined;
  // `Painted 3 times` counts no figures, but `Painted 4/10 so far` does.
  if (!parts.every(sound) || (!countFirst && runsOn && !isPart(amounts.at(-1)!))) return null;
  const [only] = !countFirst && parts.length === 1 ? parts : [];
  // In `WIP 4/10` and `Partly painted (4)` the number says how far the painting has got.
  if (only && (/^part/i.test(first) || (isPart(only.progress) && /wip|progress/i.test(first))))
    return { parts: [{ progress: only.progress }], rest: first };
  return { parts, rest: stated?.[1] ?? ((countFirst ? first : last) || undefined) };
}

/** `Painted - sold` says two things. This gives the ownership, and the words that are left. */
export function splitOwnership(cell: string): [Ownership | undefined, rest: string] {
  const parts = cell.length > 200 ? [] : cell.split(/([,;()[\]]|\/(?!\d)| [-–—&] | (?:and|then|but) )/i);
  // In `4 painted, sold 2` only some have gone.
  const at = parts.findIndex((part) => !/(?<![\d/])\d{1,3}\W*$/.test(part) && readOwnership(part));
  if (at < 0) return [readOwnership(cell), readOwnership(cell) ? '' : cell];
  const rest = parts.toSpliced(Math.max(0, at - 1), 2).join('');
  return [readOwnership(parts[at]!), rest.replace(/(?<=^[^([]*)[)\]]/, '').trim()];
}

/** Whether the words can only be about painting, as "plastic" and "new" need not be. */
export function speaksOfPaint(cell: string): boolean {
  return (
    /painted|prim(ed|er)|built|done|finished|complete|assembled|coated|sprue|based|\b(wip|ready)\b/i.test(
      cell,
    ) && readStageWord(cell).known
  );
}
