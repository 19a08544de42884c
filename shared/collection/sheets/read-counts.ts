import { splitComment } from '../../files/sheets/layout';
import { readCount, readNumber } from '../../base/numbers';
import { readTick } from '../../files/sheets/ticks';
import type { Draft, PlannedStage } from './plan-types';
import { readProgress, type Progress } from './progress';
import { addNote, keepCell, type RowReader } from './row-reader';
import { stageKey } from './stage-book';
import { readStageWord } from './stage-words';
import { readMixture } from './status';

/** What one cell says of the figures at a stage. */
interface Claim {
  at: number;
  stage: PlannedStage;
  progress: Progress;
}

/** What a row says of its figures. */
interface Said {
  claims: Claim[];
  /** The stage that is named in words, and its column. */
  word?: { stage: PlannedStage; at: number; words: string };
  /** The stage of the figures that no claim counts, as in `4 painted, the rest primed`. */
  rest?: PlannedStage;
}

/** Reads a row's quantity and stages into the draft. `otherwise` is a stage that its tab or section names. */
export function readCounts(
  cells: readonly string[],
  reader: RowReader,
  draft: Draft,
  otherwise?: PlannedStage,
): void {
  const said = readStages(cells, reader, draft);
  const quantity = readQuantity(cells, reader, draft, said);
  const add = (stage: PlannedStage, count: number): void => {
    if (count > 0) draft.counts[stage.id] = (draft.counts[stage.id] ?? 0) + count;
  };
  const { claims, word } = said;
  let placed = 0;
  for (const { at, stage, progress } of claims) {
    const claimed = figuresOf(progress, quantity);
    const wanted =
      reader.counts.cumulative && reader.columns[at]!.role !== 'stage' ? claimed - placed : claimed;
    const count = Math.max(0, Math.min(wanted, quantity - placed));
    const misfit = 'count' in progress ? count < wanted || (progress.of ?? quantity) !== quantity : false;
    if (misfit) keepCell(draft, reader, at, cells[at]!, 'overflow');
    add(word?.stage.painted && stage.painted ? word.stage : stage, count);
    placed += count;
  }
  // A count of the painted outweighs a word such as "done".
  const outweighed = word?.stage.painted && claims.some(({ stage }) => stage.painted);
  const rest = (outweighed ? undefined : word?.stage) ?? said.rest ?? otherwise;
  if (placed < quantity) add(rest ?? reader.book.plain(false), quantity - placed);
  const lost = word && (!draft.counts[word.stage.id] || !isNamed(word.stage, word.words));
  if (lost) keepCell(draft, reader, word.at, cells[word.at]!);
  if (!word && !otherwise && claims.length === 0) draft.assumed.push('stages');
}

function isNamed({ name }: PlannedStage, cell: string): boolean {
  return cell === name || stageKey(cell) === stageKey(name);
}

function figuresOf(progress: Progress, quantity: number): number {
  if ('share' in progress) return Math.round(progress.share * quantity);
  // `1/2` of 24 is twelve.
  const { count, of = quantity } = progress;
  return of > 1 && of <= 4 && of < quantity ? Math.round((count / of) * quantity) : count;
}

function readStages(cells: readonly string[], reader: RowReader, draft: Draft): Said {
  const { book, decimal } = reader;
  const said: Said = { claims: [] };
  const readWord = (at: number): void => {
    const cell = cells[at]!;
    const [ownership, words] = book.split(cell);
    if (ownership) draft.ownership = ownership;
    if (ownership && cell.length - words.length > 12) keepCell(draft, reader, at, cell);
    if (!words) return;
    const mixture = readMixture(words);
    if (mixture) {
      const claims = mixture.parts.map(({ word, progress }) => {
        return { at, stage: word ? book.stage(word) : book.plain(true), progress };
      });
      // The furthest come first, since `10 primed, 4 painted` of ten counts some twice.
      said.claims.push(...claims.sort((a, b) => b.stage.rank - a.stage.rank));
      if (mixture.rest && readStageWord(mixture.rest).sure) said.rest = book.stage(mixture.rest);
      else if (mixture.rest) keepCell(draft, reader, at, cell);
    } else if (said.word) keepCell(draft, reader, at, cell);
    else said.word = { stage: book.stage(words), at, words };
  };
  for (const at of reader.at.stage ?? []) {
    const cell = cells[at];
    if (!cell || /^[-–—?]$/.test(cell)) continue;
    const progress = /^\d+$/.test(cell)
      ? null
      : readProgress(cell.replace(/(?<=[\d%]) (painted|done)$/i, ''), decimal);
    if (progress && !/^\d+ \p{L}+$/u.test(cell)) said.claims.push({ at, stage: book.plain(true), progress });
    else readWord(at);
  }
  for (const { at, stage, whole } of reader.counts.columns) {
    if (!cells[at]) continue;
    if (stage.painted && /^\p{L}/u.test(cells[at]) && readMixture(cells[at])) {
      readWord(at);
      continue;
    }
    const [value, comment] = splitComment(cells[at]);
    const number = whole === null ? null : readNumber(value, decimal);
    const sayingItself = !/^\d/.test(value) && isNamed(stage, value);
    const progress =
      number !== null
        ? { share: number / whole! }
        : sayingItself
          ? { share: 1 }
          : readProgress(value, decimal);
    if (progress) {
      said.claims.push({ at, stage, progress });
      addNote(draft, comment);
    } else if (stage.painted && /\p{L}{2}/u.test(value) && !/^\d+-\p{L}+$|^\p{L}+-\d+$|^=/u.test(value))
      readWord(at);
    else keepCell(draft, reader, at, cells[at], 'unread');
  }
  return said;
}

function readQuantity(cells: readonly string[], reader: RowReader, draft: Draft, { claims }: Said): number {
  const columns = reader.at.quantity ?? [];
  let quantity: number | null = null;
  for (const at of columns) {
    const cell = cells[at];
    if (!cell) continue;
    const [value, comment] = splitComment(cell);
    let count = readCount(value, reader.decimal);
    const progress = count === null ? readProgress(value, reader.decimal) : null;
    if (
      progress &&
      'of' in progress &&
      progress.of !== undefined &&
      progress.count <= progress.of &&
      claims.length === 0 &&
      !/own|have/i.test(reader.columns[at]!.heading)
    ) {
      claims.push({ at, stage: reader.book.plain(true), progress });
      count = progress.of;
    }
    // Under "Painted" it means no, but here it means that nobody counted.
    const ticked = count === null && !/^n\/a$/i.test(value) ? readTick(value) : null;
    if (ticked !== null) count = Number(ticked);
    if (count === null) keepCell(draft, reader, at, cell, 'unclearQuantity');
    else {
      addNote(draft, comment);
      if (columns.length > 1) keepCell(draft, reader, at, value);
    }
    quantity = (quantity ?? 0) + (count ?? reader.unclearQuantity);
  }
  quantity ??=
    impliedBy(claims, reader.counts.cumulative) ?? (columns.length === 0 ? takeFromName(draft) : null);
  if (quantity !== null) return quantity;
  draft.assumed.push('quantity');
  if (columns.length === 0) return 1;
  reader.remark('blankQuantity', draft.line, columns[0]!, '');
  return reader.blankQuantity;
}

/** With no quantity, `24/36` gives one, and so do counts at each stage. */
function impliedBy(claims: readonly Claim[], cumulative: boolean): number | null {
  const counts = claims.flatMap(({ progress }) => ('count' in progress ? [progress] : []));
  const stated = counts.find(({ of }) => of !== undefined)?.of;
  const sum = counts.reduce((total, { count }) => (cumulative ? Math.max(total, count) : total + count), 0);
  return stated ?? (sum > 0 || counts.length > 1 ? sum : null);
}

/** `24x Hoplites` or `Hoplites x24`. A bare number may be part of the name, as in `95 Rifles`. */
function takeFromName(draft: Draft): number | null {
  const [, before, after, rest, count] =
    /^(\d{1,4}) ?[x×] +(.+)$|^(.+) \(?[x×] ?(\d{1,4})\)?$/i.exec(draft.name) ?? [];
  if (!before && !count) return null;
  draft.name = after ?? rest!.trim();
  return Number(before ?? count);
}
