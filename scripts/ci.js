// Every check, in one run. A stage that fails does not stop the others, so one run shows all that is wrong.
import { installPackages } from './prepare.js';
import { npm } from './programs.js';
import { runSuites } from './suites.js';
import { report, tally } from './tally.js';

const check = (script) => tally(`npm run ${script}`, npm('run', script));

installPackages();
report([
  check('lint'),
  check('format:check'),
  check('typecheck'),
  ...(await runSuites()),
  check('package:check'),
]);
