import { existsSync, rmSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freshElectron } from './launched';

/** Runs --smoke-test with pages that really run its scripts, and really fetch from the handler. */
async function smoke(arrange = (electron) => electron) {
  const electron = await freshElectron();
  const page = {
    document: { querySelector: () => true },
    window: { printReady: Promise.resolve() },
    fetch: (path, init) => electron.fetchInApp(`app://sandtable${path}`, init),
  };
  electron.pages.executeJavaScript.mockImplementation(async (script) => runInNewContext(script, page));
  arrange(electron);
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  onTestFinished(() => {
    vi.restoreAllMocks();
    rmSync(electron.app.setPath.mock.lastCall[1], { recursive: true });
  });
  await Promise.all([electron.launch('--smoke-test'), electron.becomeReady()]);
  return { ...electron, said: log.mock.calls.flat(), complained: error.mock.calls.join(' ') };
}

test("it exits 0 after every step, having asked nothing and left the user's library alone", async () => {
  const { app, said, dialog, library } = await smoke();
  expect(said).toEqual(['The page loaded.', 'A change was written and read back.', 'A PDF was made.']);
  expect(app.exit).toHaveBeenCalledExactlyOnceWith(0);
  expect(dialog.showSaveDialog).not.toHaveBeenCalled();
  expect(existsSync(library)).toBe(false);
});

test('it exits 1 when what is made is no PDF', async () => {
  const { app, complained } = await smoke(({ pages }) => pages.printToPDF.mockResolvedValue(Buffer.from('')));
  expect(complained).toContain('The smoke test failed');
  expect(app.exit).toHaveBeenCalledExactlyOnceWith(1);
});
