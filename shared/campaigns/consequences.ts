import type { Change } from '../records/changes';
import { recordSetOf } from '../records/record-set';
import type { Records } from '../records/records';
import { ledgerOf, type Effect } from './ledger';
import type { Campaign } from './records';
import { effectInWords } from './words';

/** The records as they would be after a change. */
function edited(records: Records, { put, remove }: Change): Records {
  const changed = recordSetOf(records, put);
  const replaced = new Set([...remove, ...put.map(({ id }) => id)]);
  return {
    ...changed,
    get: (kind, id) => (replaced.has(id) ? changed : records).get(kind, id),
    all: (kind) => [
      ...records
        .all(kind)
        .flatMap((record) => (replaced.has(record.id) ? (changed.get(kind, record.id) ?? []) : [record])),
      ...changed.all(kind).filter(({ id }) => !records.get(kind, id)),
    ],
    binned: (kind) => records.binned(kind),
  };
}

/** What a corrected result would do to the effects of the optional rules, in words. */
export function consequencesOf(
  records: Records,
  campaign: Campaign,
  change: Change,
): { gone: string[]; come: string[] } {
  const effectsIn = (each: Records): Effect[] =>
    ledgerOf(each, campaign).effects.filter(({ undone }) => !undone);
  const [before, after] = [effectsIn(records), effectsIn(edited(records, change))];
  const onlyIn = (these: Effect[], others: Effect[]): string[] => {
    const keys = new Set(others.map(({ key }) => key));
    return these.filter(({ key }) => !keys.has(key)).map((effect) => effectInWords(records, effect));
  };
  return { gone: onlyIn(before, after), come: onlyIn(after, before) };
}
