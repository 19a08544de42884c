import { join } from 'node:path';
import { replaceFile } from './disk';
import { KEPT_FOLDERS } from './kept';
import { FILES, setAsidePath, STAGED, type Place } from './layout';

/** Copies a library's files, just as they are, to a library of its own in `set-aside`, and gives its folder. */
export async function setAsideLibrary({ disk, folder }: Place, title: string): Promise<string> {
  const kept = setAsidePath(folder, title);
  const inside = async (inner: string): Promise<string[]> => {
    await disk.makeFolder(join(kept, inner));
    const names = await disk.list(join(folder, inner));
    return names.filter((name) => !name.endsWith(STAGED)).map((name) => join(inner, name));
  };
  for (const name of [FILES.format, FILES.snapshot, FILES.journal, ...(await inside(FILES.games))]) {
    const bytes = await disk.read(join(folder, name));
    if (bytes) await replaceFile(disk, join(kept, name), bytes);
  }
  // A kept file that fails here is still in the library.
  for (const inner of KEPT_FOLDERS)
    for (const name of await inside(inner))
      await disk.link(join(folder, name), join(kept, name)).catch(() => {});
  for (const made of [
    join(kept, FILES.games),
    ...KEPT_FOLDERS.map((inner) => join(kept, inner)),
    kept,
    join(folder, FILES.setAside),
    folder,
  ])
    await disk.syncFolder(made);
  return kept;
}
