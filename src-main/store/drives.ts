import { appendFile, mkdir, readFile, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { Failure } from '#shared/base/failure';
import { appFolder } from '../system/folders';

// A library is created if it is new, and one whose drive is unplugged looks just as new. So the drives that have held
// a library are listed, by where they are mounted, in a file on the computer's own.

/** A number that all the paths on one drive share, or null if there is no such path. */
type DeviceOf = (path: string) => Promise<number | null>;

const realDevice: DeviceOf = (path) =>
  stat(path).then(
    ({ dev }) => dev,
    () => null,
  );

/** Where the drive is mounted that holds a path, or would hold it. Null if even its root is missing, as `E:\` may be. */
async function driveOf(path: string, deviceOf: DeviceOf): Promise<string | null> {
  const [parent, device] = [dirname(path), await deviceOf(path)];
  if (parent === path) return device === null ? null : path;
  return device !== null && device !== (await deviceOf(parent)) ? path : driveOf(parent, deviceOf);
}

/** Throws if a library cannot be found because its drive is away. Otherwise it notes the drive. */
export async function checkDrive(
  library: string,
  list = join(appFolder(), 'drives.txt'),
  deviceOf = realDevice,
): Promise<void> {
  const folder = resolve(library);
  const known = (await readFile(list, 'utf8').catch(() => '')).split(/\r?\n/).filter(Boolean);
  const drive = await driveOf(folder, deviceOf);
  const holds = (mount: string): boolean => join(folder, sep).startsWith(join(mount, sep));
  const away = known.find((mount) => holds(mount) && mount.length > (drive?.length ?? 0));
  if (away && (await deviceOf(join(folder, 'sandtable.json'))) === null) {
    throw new Failure(
      'disk',
      `The library in ${folder} cannot be found, because the drive at ${away} is not connected. Reconnect it, then try again. If that drive has gone for good, delete its line from ${list}.`,
    );
  }
  const builtIn = await Promise.all([dirname(list), tmpdir()].map((path) => driveOf(path, deviceOf)));
  if (drive === null || known.includes(drive) || builtIn.includes(drive)) return;
  // A list that cannot be written is no reason to keep a library shut.
  await mkdir(dirname(list), { recursive: true })
    .then(() => appendFile(list, `${drive}\n`))
    .catch(() => {});
}
