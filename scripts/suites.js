import { existsSync, rmSync } from 'node:fs';
import { build } from './prepare.js';
import { inProject, readJson, runTool } from './programs.js';
import { tally } from './tally.js';
import { installBrowser } from './test-browser.js';

function suite(name, run, count) {
  const file = inProject('test-results', `${name}.json`);
  rmSync(file, { force: true });
  const succeeded = run(file);
  return existsSync(file)
    ? tally(`${name} tests`, succeeded, count(readJson(file)))
    : tally(`${name} tests`, false);
}

const unitTests = () =>
  suite(
    'unit',
    (file) =>
      runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`]),
    (results) => ({
      passed: results.numPassedTests,
      failed: results.numFailedTests,
      skipped: results.numPendingTests + results.numTodoTests,
    }),
  );

const endToEndTests = () =>
  suite(
    'end-to-end',
    (file) =>
      runTool('@playwright/test', ['test', '--reporter=list,json'], {
        env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
      }),
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  );

/** Builds, gets a browser and runs every test. Gives a tally for each stage. */
export async function runSuites() {
  if (!build()) return [tally('build', false)];
  const hasBrowser = await installBrowser();
  return [unitTests(), hasBrowser ? endToEndTests() : tally('installing a browser', false)];
}
