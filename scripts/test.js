// npm test: installs what is missing, builds, and runs the unit and end-to-end tests.
// With --release, the tests that otherwise try only a sample try everything.
import { installPackages } from './prepare.js';
import { runSuites } from './suites.js';
import { report, saveTallies } from './tally.js';

if (process.argv.includes('--release')) process.env.SANDTABLE_RELEASE = '1';
installPackages();
const tallies = await runSuites();
saveTallies(tallies);
report(tallies);
