import { InputError } from '#shared/base/input-error';
import { showNumber } from '#shared/base/locale';
import { pathsIn, type Folder } from '../../ui/folders';

const MOST_AT_ONCE = 5000;
/** What computers and phones leave beside photos, of which nobody needs telling. */
const CLUTTER = /(^|\/)(\.|(thumbs\.db|desktop\.ini)$)|\.(aae|xmp)$/i;

/** Every file that was picked, or is in a folder that was, with the folders that it lies in. */
export async function foldersByFile(picked: (File | Folder)[]): Promise<Map<File, string[]>> {
  const files = new Map<File, string[]>();
  const contents = picked.flatMap((item) => (item instanceof File ? item : item.contents));
  for await (const { file, path } of pathsIn(contents)) {
    if (!CLUTTER.test(path)) files.set(file, path.split('/').filter(Boolean).slice(0, -1));
    if (files.size > MOST_AT_ONCE)
      throw new InputError(
        `There are over ${showNumber(MOST_AT_ONCE)} files, the most that are taken at once. Choose fewer.`,
      );
  }
  return files;
}
