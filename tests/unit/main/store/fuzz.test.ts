import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { emptyJournal, journalLine, replay } from '../../../../src-main/store/journal';
import { decodeSnapshot, encodeSnapshot } from '../../../../src-main/store/snapshot';
import { stateAt } from '../../../../src-main/store/state';
import { fuzzing, spoilt } from '../../support/fuzzing';
import { profile, put } from '../../support/library';

const MARKS = ['\n', '\r', '\0'.repeat(20), ...'[]{}",0'];
const records = ['Albert', 'Børis', '武士', 'Dora'].map((name, at) => profile(`p${at}`, name));

test('a spoilt journal gives only changes that were made, and says so if any is missing before its end', () => {
  // Each line holds the time.
  vi.setSystemTime(0);
  const journal = Buffer.concat([
    emptyJournal(0),
    ...records.map((record, at) => journalLine(at + 1, put(record))),
  ]);
  vi.useRealTimers();
  function holds(bytes) {
    const state = stateAt(0);
    const { damage, torn } = replay(state, Buffer.from(bytes));
    expect(state.records.list()).toEqual(records.slice(0, state.revision));
    if (!damage) expect(state.revision).toBeGreaterThanOrEqual(records.length - (torn ? 1 : 0));
  }
  fc.assert(fc.property(spoilt([journal], MARKS), holds), fuzzing(1000));
});

test('a spoilt snapshot is whole, or names a line', async () => {
  async function holds(bytes) {
    const { state, badLine } = await decodeSnapshot(Buffer.from(bytes));
    expect(state.records.list()).toEqual(records.slice(0, badLine ? state.records.list().length : undefined));
  }
  await fc.assert(
    fc.asyncProperty(spoilt([encodeSnapshot(stateAt(4, records))], MARKS), holds),
    fuzzing(500),
  );
});
