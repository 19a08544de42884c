import { counted } from '../base/counted';
import type { Photo } from '../collection/entry';
import type { Game } from '../engine/records';
import type { Change } from '../records/changes';
import type { Records } from '../records/records';
import type { Part } from './model';
import { LONGEST_CAPTION, type ReportPhoto, type ReportRecord, type Rewrite } from './records';

/** A game has no record of a report until something is added to it. */
export function recordOf({ id: gameId, name }: Game, records: Records): ReportRecord {
  const id = `${gameId}-report`;
  const blank = { commentary: [], rewritten: [], photos: [] };
  return records.get('report', id) ?? { kind: 'report', id, gameId, name, ...blank };
}

function edit(label: string, record: ReportRecord, fields: Partial<ReportRecord>): Change {
  return { label, put: [{ ...record, ...fields }], remove: [] };
}

export function retitle(record: ReportRecord, name: string): Change {
  return edit('Retitle the report', record, { name });
}

export function comment(record: ReportRecord, part: string, text: string): Change {
  const others = record.commentary.filter((each) => each.part !== part);
  return edit('Write commentary', record, { commentary: text === '' ? others : [...others, { part, text }] });
}

/** With null, our own sentence comes back. */
export function rewrite(
  record: ReportRecord,
  { part, facts }: Omit<Rewrite, 'text'>,
  text: string | null,
): Change {
  const others = record.rewritten.filter((each) => each.part !== part || each.facts !== facts);
  return edit('Rewrite a sentence', record, {
    rewritten: text === null ? others : [...others, { part, facts, text }],
  });
}

/** Moves a sentence that the game no longer bears out to the end of its turn's commentary. */
export function keepAsCommentary(record: ReportRecord, stale: Rewrite): Change {
  const had = record.commentary.find(({ part }) => part === stale.part)?.text;
  const rest = { ...record, rewritten: record.rewritten.filter((each) => each !== stale) };
  return comment(rest, stale.part, had ? `${had}\n\n${stale.text}` : stale.text);
}

/** A photo this long before or after a game is not of it, or the camera's clock is wrong. */
const NEAR = 6 * 60 * 60 * 1000;

/** The part that was being played at a time, if that can be told. */
export function partAt(parts: readonly Part[], game: Game, time: string | undefined): string | undefined {
  const taken = Date.parse(time ?? '');
  const near = taken > Date.parse(game.startedAt) - NEAR && taken < Date.parse(game.playedAt) + NEAR;
  if (!near) return undefined;
  const begun = parts.findLastIndex(({ began }) => began !== undefined && Date.parse(began) <= taken);
  const next = parts[begun + 1];
  // The steps of a game from version 1.0 have no times.
  if (begun >= 0 && next && next.began === undefined && next.id !== 'end') return undefined;
  return parts[Math.max(begun, 0)]!.id;
}

/** Adds those that it does not have already, in the order in which they were taken. Null if that is none. */
export function addToReport(
  record: ReportRecord,
  added: readonly { photo: Photo; part: string; taken?: string }[],
): Change | null {
  const had = new Set(record.photos.map(({ hash }) => hash));
  const photos = added
    .toSorted((a, b) => (a.taken ?? 'z').localeCompare(b.taken ?? 'z'))
    .filter(({ photo }) => !had.has(photo.hash) && had.add(photo.hash))
    .map(({ photo, part }) => ({ ...photo, part, caption: '' }));
  if (photos.length === 0) return null;
  return edit(`Add ${counted(photos.length, ['photo', 'photos'])}`, record, {
    photos: [...record.photos, ...photos],
  });
}

export function caption(record: ReportRecord, hash: string, text: string): Change {
  const photos = record.photos.map((photo) =>
    photo.hash === hash ? { ...photo, caption: text.slice(0, LONGEST_CAPTION) } : photo,
  );
  return edit('Caption a photo', record, { photos });
}

/** Puts it in a part: just before another photo, or else last. */
export function movePhoto(
  record: ReportRecord,
  photo: ReportPhoto,
  part: string,
  before?: ReportPhoto,
): Change {
  const others = record.photos.filter(({ hash }) => hash !== photo.hash);
  const at = before ? others.findIndex(({ hash }) => hash === before.hash) : others.length;
  return edit('Move a photo', record, { photos: others.toSpliced(at, 0, { ...photo, part }) });
}

export function removePhoto(record: ReportRecord, hash: string): Change {
  return edit('Remove a photo', record, { photos: record.photos.filter((photo) => photo.hash !== hash) });
}
