import { pathToFileURL } from 'node:url';
import { installElectron } from './electron-runtime.js';
import { buildOrStop, installPackages } from './prepare.js';
import { inProject } from './programs.js';

installPackages();
buildOrStop();

const args = process.argv.slice(2);
const opensApp = args.length === 0 || args[0].startsWith('-');
const leavesElectronAlone = ['--browser', '--no-open', '--help', '-h', '--version'].some((it) =>
  args.includes(it),
);
if (opensApp && !leavesElectronAlone) {
  const problem = installElectron(inProject('node_modules/electron'));
  if (problem) {
    console.error(`${problem} Opening Sandtable in a browser window instead.`);
    console.error('`npm start -- --browser` goes straight there.');
    process.argv.push('--browser');
  }
}

// In this process, so that there is no signal to pass on, and Ctrl+C is not sent twice.
await import(pathToFileURL(inProject('dist/main/cli.js')).href);
