import { deepStrictEqual, match } from 'node:assert';
import { callThrough, type Send } from '#shared/app/api/client';
import type { PrintJob } from '#shared/print/job';
import { PRINT_SETTINGS } from '#shared/print/settings';
import type { LibraryRecord } from '#shared/records/records';

/** Runs a script in the app's window, and gives its result. */
type Evaluate = (script: string) => Promise<unknown>;

const untilFirstScreen = `new Promise(function look(found) {
  if (document.querySelector('main h1')) found(true);
  else setTimeout(look, 50, found);
})`;

/** Has the window make each request, so that it takes the way that the app's own do. */
function sendFrom(evaluate: Evaluate): Send {
  return async (path, init) => {
    const script = `fetch(...${JSON.stringify([path, init])}).then(async (answer) =>
      [[...new Uint8Array(await answer.arrayBuffer())], { status: answer.status, headers: [...answer.headers] }])`;
    const [bytes, head] = (await evaluate(script)) as [number[], ResponseInit];
    return new Response(Uint8Array.from(bytes), head);
  };
}

/** Shows that a host works, from a window on an empty library. It throws at the first thing that does not. */
export async function smokeTest(evaluate: Evaluate, passed: (what: string) => void): Promise<void> {
  const call = callThrough(sendFrom(evaluate));

  await evaluate(untilFirstScreen);
  passed('The page loaded.');

  const record: LibraryRecord = { kind: 'setting', id: 'setting-smoke-test', value: 'Ægir, 勝' };
  await call('library/apply', { base: 0, change: { label: 'Smoke test', put: [record], remove: [] } });
  const { records } = await call('library/read', {});
  deepStrictEqual(
    records.find(({ id }) => id === record.id),
    record,
  );
  passed('A change was written and read back.');

  const id = 'smoke-test';
  const job: PrintJob = {
    title: 'Smoke test',
    rules: '',
    settings: PRINT_SETTINGS.initial,
    content: { layout: 'test-page' },
  };
  await call('print/run', { id, job, output: 'pdf' });
  const pdf = await call('print/take-file', { id });
  match(await pdf.slice(0, 5).text(), /^%PDF-/);
  passed('A PDF was made.');
}
