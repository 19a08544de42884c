// Every pattern in this folder is anchored or bounded, so that reading takes no longer than the text is long.
import { readFor } from '../../../base/numbers';
import { hidden } from '../marks';

export interface Cost {
  points: number;
  limit?: number;
  /** A number in brackets, with no word for points. */
  bare: boolean;
  /** What is on either side of it. */
  before: string;
  after: string;
}

export interface Line {
  number: number;
  /** As it was typed, to be shown if it is not understood. */
  typed: string;
  /** Without its bullet or emphasis. */
  text: string;
  bullet: string;
  /** The column where its text begins. A hollow bullet is further in than a solid one. */
  depth: number;
  /** An empty line or a rule is above it. */
  apart: boolean;
  cost?: Cost;
}

const POINTS = '(?:pts?|points?|punkte?|pkte?|puntos|punti|pontos)\\.?';
const AMOUNT = "(-?\\d{1,3}(?:[,. '’]\\d{3}){1,2}|-?\\d{1,7}(?:[.,]\\d{1,2})?)";
const TOTAL = `${AMOUNT}(?: ?/ ?${AMOUNT})?`;
const WORDED = new RegExp(`^${TOTAL} ?${POINTS}$`, 'i');
/** A title may end in a number of its own, so no space parts thousands here unless a limit follows. */
const TRAILING = new RegExp(
  `(?:^| )((?:\\d )?\\d{3} ?/ ?\\d \\d{3}|[\\d,.'’]{1,9}(?: ?/ ?[\\d,.'’]{1,9})?|\\d 000) ?${POINTS}$`,
  'i',
);
const STATED = new RegExp(`^[[(]?${TOTAL} ?(?:${POINTS})?[\\])]?(?: |$)`, 'i');
const BRACKETS = /[([]([^()[\]]{1,60})[)\]]/g;

/** What we write for a unit in a game without points. */
export const NO_COST = 'no points';

export const amountOf = (text: string): number => readFor({}, text, null);

function totalOf([, points, limit]: RegExpExecArray): Pick<Cost, 'points' | 'limit'> {
  return { points: amountOf(points!), ...(limit && { limit: amountOf(limit) }) };
}

/** The total, or the total and the limit, that some text begins with. */
export function statedIn(text: string): Pick<Cost, 'points' | 'limit'> | undefined {
  const found = STATED.exec(text);
  return found ? totalOf(found) : undefined;
}

/** `Wardens (180 Points)`, `Wardens [9 PL, 180pts]: Carbine`, `Wardens - 180 pts`, `Thaw 760/1000 pts` or `Skald (120)`. */
export function costIn(text: string): Cost | undefined {
  for (const { 0: whole, 1: inside, index } of text.matchAll(BRACKETS)) {
    const around = (): Pick<Cost, 'before' | 'after'> => ({
      before: text.slice(0, index).trim(),
      after: text.slice(index + whole.length).trim(),
    });
    if (inside === NO_COST) return { points: NaN, bare: false, ...around() };
    const worded = inside!
      .split(', ')
      .flatMap((item) => [WORDED.exec(item.trim())])
      .find(Boolean);
    if (worded) return { ...totalOf(worded), bare: false, ...around() };
    if (index + whole.length === text.length && /^\((0|\d{2,4})\)$/.test(whole))
      return { points: Number(inside), bare: true, ...around() };
  }
  const end = text.slice(-40);
  const found = TRAILING.exec(end);
  const total = found && statedIn(found[1]!);
  if (!total) return undefined;
  const before = text.slice(0, text.length - end.length + found.index).replace(/ ?[-–—:]$/, '');
  return total.limit || !/[,;|]/.test(before) ? { ...total, bare: false, before, after: '' } : undefined;
}

const BULLET = /^(?:(?:\. ){1,9}|[•◦·▪■○●‣] ?|[-–*] )/;

/** The lines that say something. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let apart = false;
  for (const [at, typed] of text.split(/\r\n|[\r\n\u2028\u2029]/).entries()) {
    const spaced = hidden(typed)
      .replace(/[\u200b\u2060\ufeff]/g, '')
      .replace(/\t/g, '    ')
      .replace(/[\s\p{Cc}]/gu, ' ')
      .replace(/^(?:> ?){1,5}/, '');
    const plain = spaced.replaceAll('**', '').replace(/ +/g, ' ').trim();
    if (/^(```\w{0,12}|[-+=_~─*• ]*)$/.test(plain)) {
      apart = true;
      continue;
    }
    const [bullet = ''] = BULLET.exec(plain) ?? [];
    const text = plain.slice(bullet.length).trim();
    const indent = spaced.length - spaced.trimStart().length;
    const depth = indent + (bullet ? Math.max(2, bullet.length) : 0) + Number(/[◦○]/.test(bullet));
    lines.push({
      number: at + 1,
      typed: typed.trim(),
      text,
      bullet: bullet.slice(0, 1),
      depth,
      apart,
      cost: costIn(text),
    });
    apart = false;
  }
  return lines;
}

const TIMES = /^(\d{1,4}) ?[x×] (?=\S)/i;
const NUMBER = /^(\d{1,3}) (?!(?:with|mm|cm|pdr|pounders?|lb|points?|pts)\b)(?=\p{L})/iu;

/** `10x Wardens` or, if `loosely`, `10 Wardens`. */
export function counted(text: string, loosely = false): { count?: number; name: string } {
  const found = TIMES.exec(text) ?? (loosely ? NUMBER.exec(text) : null);
  return found ? { count: Number(found[1]), name: text.slice(found[0].length) } : { name: text };
}

/** The last line of a list, which names the program that wrote it. */
export const SIGNATURE =
  /^_?(?:(?:created|exported|generated) (?:with|by) |export(?:é|iert|ado) (?:avec|mit|con) |esportat[oa] con |end of roster$|app: v?\d|(?:data )?version: )/i;

/** `Wardens [10] Q5+ D5+ | 120pts | Fast` */
export const FORGE_STATS = / \[(\d{1,3})\] Q(\d\+) D(\d\+) ?\| ?(\d{1,5}) ?pts(?: ?\||$)/;
