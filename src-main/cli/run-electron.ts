import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { messageOf } from '#shared/base/failure';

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

/** Ubuntu sets this from 24.04. Chromium then aborts, unless the helper that makes its sandbox belongs to root. */
const NAMESPACES_BARRED = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

function sandboxAdvice(runtime: string, setting: string): string | undefined {
  const helper = join(dirname(runtime), 'chrome-sandbox');
  if (!existsSync(setting) || readFileSync(setting, 'utf8').trim() !== '1') return undefined;
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & 0o4000)) return undefined;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return (
    'This system does not let Electron make its sandbox. To allow it, run this once:\n\n' +
    `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}\n`
  );
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs the app in Electron until it quits, or says why it cannot. */
export async function runElectron(
  appFolder: string,
  library: string,
  namespacesBarred = NAMESPACES_BARRED,
): Promise<{ exitCode: number } | { problem: string }> {
  const runtime = findRuntime(appFolder);
  if (!runtime) return { problem: "Electron's runtime is not installed." };

  const started = performance.now();
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // A second signal ends Electron before it has closed the library, so it is kept from the terminal's, and sent one
  // of ours. Windows has no signal to send that is not fatal, and there Ctrl+C reaches it by itself.
  const detached = process.platform !== 'win32';
  const electron = spawn(runtime, [appFolder, `--library=${library}`], { stdio: 'inherit', env, detached });
  let stopping = false;
  function stop(): void {
    if (detached && !stopping) electron.kill();
    stopping = true;
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const [code, signal] = await once(electron, 'exit');
    if (stopping) return { exitCode: 0 };
    // However long it took: Ubuntu's crash reporter holds on to a program that has aborted.
    const advice = ['SIGTRAP', 'SIGABRT'].includes(signal) && sandboxAdvice(runtime, namespacesBarred);
    if (advice) return { problem: advice };
    const ran = code === 0 || code === REFUSED || performance.now() - started > STARTING_MS;
    return ran
      ? { exitCode: code ?? 1 }
      : { problem: `Electron would not start (${signal ?? `exit code ${code}`}).` };
  } catch (error) {
    return { problem: `Electron would not start (${messageOf(error)}).` };
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
