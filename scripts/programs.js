import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const inProject = (...parts) => join(import.meta.dirname, '..', ...parts);

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs a program from the top of the project, in this terminal, and says whether it succeeded. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: inProject(), stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** On Windows npm is a batch file, which only a shell can run. No argument here needs quoting. */
export function npm(...args) {
  return process.platform === 'win32' ? run(`npm ${args.join(' ')}`, [], { shell: true }) : run('npm', args);
}

/** Runs an installed package's command through this Node, so that no shell is needed. */
export function runTool(name, args, options) {
  const folder = inProject('node_modules', name);
  const [script] = Object.values(readJson(join(folder, 'package.json')).bin);
  return run(process.execPath, [join(folder, script), ...args], options);
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
