// Every check, in one run. A stage that fails does not stop the others, so one run shows all that is wrong.
import { rmSync } from 'node:fs';
import { installPackages } from './prepare.js';
import { startNpm } from './programs.js';
import { TALLIES, report, savedTallies, tally } from './tally.js';

/** What a check prints is held back, so as not to break into the tests' lines. */
async function check(script) {
  return { name: `npm run ${script}`, ...(await startNpm(['run', script], 'pipe')) };
}

async function staticChecks() {
  return [await check('lint'), await check('typecheck'), await check('format:check')];
}

installPackages();
rmSync(TALLIES, { force: true });
const checking = staticChecks();
const tests = await startNpm(['test'], 'inherit');
// This one packs the build that the tests have made.
const checks = (await Promise.all([checking, check('package:check')])).flat();
for (const { output } of checks) console.log(output);
report([
  ...(savedTallies() ?? [tally('npm test', false)]),
  ...checks.map(({ name, succeeded }) => tally(name, succeeded)),
]);
if (!tests.succeeded) process.exitCode = 1;
