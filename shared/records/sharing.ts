import type { z } from 'zod';
import { same, type JsonObject } from '../base/json';
import { freeName, nameOf } from '../base/names';
import { validate } from '../base/validate';
import { fileStem } from '../files/file-name';
import { readOwnFile } from '../files/own-file';
import type { Making } from './changes';
import type { Kind, LibraryRecord, Records, Stamps } from './records';

type Named = { name: string };

/** A kind of record that travels as a file. `app/shareables.ts` lists them all. */
export interface Shareable<Contents extends Named = Named> {
  /** Its file's `format`, and the ending of its name, are `sandtable-` and this. */
  kind: Kind;
  noun: string;
  article: 'a' | 'an';
  version: number;
  /** What the file holds: the record without its `kind`, its `id` and whatever means nothing in another library. */
  contents: z.ZodObject & z.ZodType<Contents>;
  /** A few sentences for the preview. */
  describe(contents: Contents): string[];
  /** Where the app shows one, as a path for `href`. */
  place(id: string): string;
}

/** What such a file held. It is plain data, and so can leave a worker. */
export interface SharedRecord {
  of: Kind;
  contents: Named;
}

const formatOf = ({ kind }: Shareable): string => `sandtable-${kind}`;

function contentsOf({ contents }: Shareable, record: object): JsonObject {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key in contents.shape));
}

export function writeShared(shareable: Shareable, record: Named): { name: string; text: string } {
  const [format, { version }] = [formatOf(shareable), shareable];
  const text = `${JSON.stringify({ format, version, ...contentsOf(shareable, record) }, null, 2)}\n`;
  return { name: `${fileStem(record.name)}.${format}`, text };
}

/** Reads one, whatever its file is called. It gives null for a file of any other kind. */
export function readShared(text: string, shareables: readonly Shareable[]): SharedRecord | null {
  for (const shareable of shareables) {
    const json = readOwnFile(text, { ...shareable, format: formatOf(shareable) });
    if (!json) continue;
    const contents = validate(shareable.contents, contentsOf(shareable, json), `The ${shareable.noun} file`);
    return { of: shareable.kind, contents: contents as Named };
  }
  return null;
}

/** Adds it under a name that is free. If the library has the same already, the change is empty and the id is that one's. */
export function importShared(shareable: Shareable, contents: Named, library: Records & Stamps): Making {
  const others = library.all(shareable.kind) as readonly (LibraryRecord & Named)[];
  const stem = (name: string): string => name.replace(/ \(\d+\)$/, '');
  const gist = (record: Named): JsonObject =>
    JSON.parse(JSON.stringify({ ...contentsOf(shareable, record), name: stem(record.name) }));
  const twin = others.find((own) => same(gist(own), gist(contents)));
  if (twin) return { id: twin.id, change: { label: '', put: [], remove: [] } };
  const numbered = freeName(contents.name, others);
  const name = shareable.contents.safeParse({ ...contents, name: numbered }).success
    ? numbered
    : contents.name;
  const record = { ...contents, kind: shareable.kind, id: library.newId(), name } as LibraryRecord;
  return { id: record.id, change: { label: `Import ${nameOf({ name })}`, put: [record], remove: [] } };
}
