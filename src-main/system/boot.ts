import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { promisify } from 'node:util';

const WINDOWS_BOOTS = String.raw`HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management\PrefetchParameters`;

async function outputOf(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout: 3000, windowsHide: true })).stdout;
}

function systemsBootId(): Promise<string> {
  if (process.platform === 'darwin') return outputOf('/usr/sbin/sysctl', '-n', 'kern.bootsessionuuid');
  if (process.platform === 'win32')
    return outputOf(`${process.env.SystemRoot}\\System32\\reg.exe`, 'query', WINDOWS_BOOTS, '/v', 'BootId');
  return readFile('/proc/sys/kernel/random/boot_id', 'utf8');
}

/** A name that stays the same until the computer is restarted. Where the system gives none, it is new each time. */
export async function bootName(): Promise<string> {
  const id = (await systemsBootId().catch(() => '')) || randomUUID();
  // Windows only counts its starts, so two computers that share a library can have the same number.
  return createHash('sha256').update(`${hostname()} ${id}`).digest('hex').slice(0, 16);
}
