// npm test: installs what is missing, builds, and runs the unit and end-to-end tests.
import { installPackages } from './prepare.js';
import { runSuites } from './suites.js';
import { report } from './tally.js';

installPackages();
report(await runSuites());
