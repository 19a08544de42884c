// npm start [-- --browser]: installs what is missing, builds, and runs `sandtable` with the same arguments.
import { spawn } from 'node:child_process';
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
    args.push('--browser');
  }
}

const app = spawn(process.execPath, [inProject('dist/main/cli.js'), ...args], { stdio: 'inherit' });
// On Windows, Ctrl+C reaches the app by itself, and a signal would end it before it had closed the library.
process.on('SIGINT', () => process.platform === 'win32' || app.kill('SIGINT'));
process.on('SIGTERM', () => app.kill());
app.on('exit', (code) => process.exit(code ?? 1));
