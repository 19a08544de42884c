import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { messageOf } from '#shared/api/failure';

/** A failure sooner than this means that Electron cannot run here, as when it lacks a display or a sandbox. */
const STARTING_MS = 15_000;

/** The app's own way of saying that it refused the library, and has told the user why. */
const REFUSED = 2;

/** Importing `electron` would download a missing runtime, so this reads the note that its installer leaves. */
function findRuntime(appFolder: string): string | undefined {
  try {
    const folder = dirname(createRequire(join(appFolder, 'package.json')).resolve('electron/package.json'));
    return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Runs the app in Electron until it quits, or says why it cannot. */
export async function runElectron(
  appFolder: string,
  library: string,
): Promise<{ exitCode: number } | { problem: string }> {
  const runtime = findRuntime(appFolder);
  if (!runtime) return { problem: "Electron's runtime is not installed." };

  const started = performance.now();
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const electron = spawn(runtime, [appFolder, `--library=${library}`], { stdio: 'inherit', env });
  const stop = (): boolean => electron.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    const [code, signal] = await once(electron, 'exit');
    if (electron.killed) return { exitCode: 0 };
    const ran = code === 0 || code === REFUSED || performance.now() - started > STARTING_MS;
    return ran
      ? { exitCode: code ?? 1 }
      : { problem: `Electron would not start (${signal ?? `exit code ${code}`}).` };
  } catch (error) {
    return { problem: `Electron would not start (${messageOf(error)}).` };
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
