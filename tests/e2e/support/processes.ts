import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Found by looking upwards, because the benchmarks run this file from a bundle in another folder.
function projectAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : projectAbove(dirname(folder));
}

/** A path from the top of the project, such as `inProject('tests/fixtures/duel/duel-32.tsv')`. */
export const inProject = (...parts: string[]) => join(projectAbove(import.meta.dirname), ...parts);

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** All that it has printed so far. */
  output: { stdout: string; stderr: string };
  ended: Promise<Outcome>;
}

/** Starts the built command line, from the top of the project. */
export function spawnCli(args: string[], env: NodeJS.ProcessEnv = {}): Running {
  const cli = inProject('dist/main/cli.js');
  if (!existsSync(cli)) throw new Error('Sandtable is not built. Run `npm run build` first.');
  return watch(
    spawn(process.execPath, [cli, ...args], { cwd: inProject(), env: { ...process.env, ...env } }),
  );
}

/** Gathers what a process prints. */
export function watch(child: ChildProcessWithoutNullStreams): Running {
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the built command line to its end. */
export const runCli = (...args: string[]) => spawnCli(args).ended;

export interface RunningHost extends Running {
  /** What it printed, token included. */
  address: string;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

/** Starts the browser host on a library, and waits until it serves. */
export function startHost(library: string, args = ['--no-open'], env = {}): Promise<RunningHost> {
  // Choosing a folder in Settings must not change where the developer's own library opens.
  const appFolder = { SANDTABLE_APP_FOLDER: join(dirname(library), 'app') };
  return untilServing(spawnCli([...args, '--library', library], { ...appFolder, ...env }));
}

export async function untilServing(running: Running): Promise<RunningHost> {
  const address = await new Promise<string>((resolve, reject) => {
    running.child.stdout.on('data', () => {
      const printed = /(http:\S+)\s/.exec(running.output.stdout)?.[1];
      if (printed) resolve(printed);
    });
    running.ended.then(({ code, stderr }) => reject(new Error(`The host exited with ${code}: ${stderr}`)));
  });
  return {
    ...running,
    address,
    stop(signal = 'SIGTERM') {
      running.child.kill(signal);
      return running.ended;
    },
  };
}
