import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { realDisk } from '../../../src-main/store/disk';

const WRITES = ['create', 'write', 'append'];
const OTHERS = ['makeFolder', 'truncate', 'rename', 'remove', 'syncFile', 'syncFolder'];

const withHole = (bytes, from) =>
  from < bytes.length ? bytes.fill(0, from, Math.min(bytes.length, from + 32)) : bytes;

/**
 * The real disk, on which `fault(operation, fileName)` may name an error code for anything that changes it. A
 * write that fails is torn in half. It also knows what has been synced, so that the power can be cut.
 */
export function faultyDisk(fault: (operation: string, name: string) => string | false | undefined) {
  /** For each path, its file's synced contents: as the names stand now, and as they were last synced. */
  const now = new Map();
  const synced = new Map();
  const paths = new Set<string>();
  /** A rename is kept or lost whole, so a name that has gone shares the fate of the one that it became. */
  const became = new Map();
  /** Folders whose own names are not yet synced. */
  const newFolders = new Set<string>();

  function meet(path) {
    if (paths.has(path)) return;
    paths.add(path);
    if (existsSync(path)) synced.set(path, now.set(path, { bytes: readFileSync(path) }).get(path));
  }

  function note(operation, path, to) {
    if (WRITES.includes(operation) && !now.has(path)) now.set(path, { bytes: Buffer.alloc(0) });
    if (operation === 'syncFile') now.get(path).bytes = readFileSync(path);
    if (WRITES.includes(operation)) became.delete(path);
    if (operation === 'rename') now.set(to, now.get(path));
    if (operation === 'rename') became.set(path, to);
    if (operation === 'rename' || operation === 'remove') now.delete(path);
    if (operation !== 'syncFolder') return;
    for (const inside of newFolders) if (dirname(inside) === path) newFolders.delete(inside);
    for (const inside of paths) if (dirname(inside) === path) synced.set(inside, now.get(inside));
  }

  const faulty = (operation) => async (path, second) => {
    if (!operation.endsWith('Folder')) meet(path);
    if (operation === 'rename') meet(second);
    const code = fault(operation, basename(path));
    if (!code || (WRITES.includes(operation) && code !== 'EROFS')) {
      for (let made = path; operation === 'makeFolder' && !existsSync(made); made = dirname(made))
        newFolders.add(made);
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
    /**
     * Loses the unsynced names for which `keepsName` is false, and unsynced contents. If those are `holed`, only their
     * first sector is lost, and reads as zeros.
     */
    cutPower(keepsName: (name: string) => boolean, contents: 'lost' | 'holed' = 'lost') {
      for (const path of paths) {
        const file = (keepsName(basename(became.get(path) ?? path)) ? now : synced).get(path);
        const holed = contents === 'holed' && file && file === now.get(path) && existsSync(path);
        if (file) writeFileSync(path, holed ? withHole(readFileSync(path), file.bytes.length) : file.bytes);
        else rmSync(path, { force: true });
      }
      for (const made of newFolders)
        if (!keepsName(basename(made))) rmSync(made, { recursive: true, force: true });
    },
  };
}
