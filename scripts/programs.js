import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
const npmCommand = (args) => `npm ${args.join(' ')}`;

export const npm = (...args) => run(npmCommand(args), [], { shell: true });

/** Runs npm beside other work. With `pipe` for `stdio`, what it prints is gathered as its `output`. */
export async function startNpm(args, stdio) {
  const child = spawn(npmCommand(args), { cwd: inProject(), shell: true, stdio });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  return { succeeded: status === 0, output };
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
