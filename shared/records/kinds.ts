import { z } from 'zod';
import type { Kind, RecordOf } from './records';

/** One way in which a kind of record refers to another. */
export interface Link<From> {
  to: Kind;
  ids(record: From): (string | null)[];
  /** The record without its references to what is deleted for good. Missing where it goes with its target. */
  without?(record: From, gone: ReadonlySet<string>): From;
}

/** What a feature declares of a kind of record, beside its schema. */
export interface RecordKind<Stored> {
  noun: string;
  /** What to call one in a sentence, for a kind that has no name. */
  subject?: string;
  links: Link<Stored>[];
  /** The kept files that it needs, and what each is to it. A kind that has any has a name. */
  files?: { noun: string; names(record: Stored): string[] };
}

export type Kinds = { readonly [K in Kind]: RecordKind<RecordOf<K>> };

/** When it was moved to the bin. Whatever refers to it keeps it, marked as deleted. */
export const deletedAt = z.string().optional();
