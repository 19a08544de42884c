import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { realDisk } from '../../../src-main/store/disk';

const WRITES = ['create', 'write', 'append'];
const OTHERS = ['makeFolder', 'truncate', 'rename', 'remove', 'syncFile', 'syncFolder'];

/**
 * The real disk, on which `fault(operation, fileName)` may name an error code for anything that changes it. A
 * write that fails is torn in half. It also knows what has been synced, so that the power can be cut.
 */
export function faultyDisk(fault: (operation: string, name: string) => string | false | undefined) {
  /** For each path, its file's synced contents: as the names stand now, and as they were last synced. */
  const now = new Map();
  const synced = new Map();
  const paths = new Set<string>();

  function meet(path) {
    if (paths.has(path)) return;
    paths.add(path);
    if (existsSync(path)) synced.set(path, now.set(path, { bytes: readFileSync(path) }).get(path));
  }

  function note(operation, path, to) {
    if (WRITES.includes(operation) && !now.has(path)) now.set(path, { bytes: Buffer.alloc(0) });
    if (operation === 'syncFile') now.get(path).bytes = readFileSync(path);
    if (operation === 'rename') now.set(to, now.get(path));
    if (operation === 'rename' || operation === 'remove') now.delete(path);
    if (operation !== 'syncFolder') return;
    for (const inside of paths) if (dirname(inside) === path) synced.set(inside, now.get(inside));
  }

  const faulty = (operation) => async (path, second) => {
    if (!operation.endsWith('Folder')) meet(path);
    if (operation === 'rename') meet(second);
    const code = fault(operation, basename(path));
    if (!code || (WRITES.includes(operation) && code !== 'EROFS')) {
      // Syncs are modelled, and real ones would only slow the tests.
      if (!operation.startsWith('sync'))
        await realDisk[operation](path, code ? second.subarray(0, second.length >> 1) : second);
      note(operation, path, second);
    }
    if (code) throw Object.assign(new Error(`${code}: ${operation} ${path}`), { code });
  };

  return {
    ...realDisk,
    ...Object.fromEntries([...WRITES, ...OTHERS].map((operation) => [operation, faulty(operation)])),
    /** Loses all unsynced contents, and the unsynced names for which `keepsName` is false. */
    cutPower(keepsName: (name: string) => boolean) {
      for (const path of paths) {
        const file = (keepsName(basename(path)) ? now : synced).get(path);
        if (file) writeFileSync(path, file.bytes);
        else rmSync(path, { force: true });
      }
    },
  };
}
