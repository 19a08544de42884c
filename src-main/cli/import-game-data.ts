import { stat } from 'node:fs/promises';
import { InputError } from '#shared/base/input-error';
import { addGameData, packAll, planGameData, type Packed } from '#shared/catalogues/library/add';
import { isNamedAsGameData } from '#shared/catalogues/library/recognise';
import {
  additionInWords,
  factionsInWords,
  missingInWords,
  sizeInWords,
  straysInWords,
} from '#shared/catalogues/library/wording';
import type { Cli } from './conventions';
import { naming } from './files';
import { cataloguesAt } from './game-data';
import type { Importer, ImportFlags } from './import';

/** Whether it can be nothing else. Any other file is told by what is in it. */
export async function isGameDataPath(path: string): Promise<boolean> {
  return isNamedAsGameData(path) || !!(await stat(path).catch(() => null))?.isDirectory();
}

export async function readGameDataAt(path: string, cli: Cli): Promise<Packed[]> {
  const catalogues = await cataloguesAt(path, cli);
  return naming(path, () => packAll(catalogues));
}

export function gameDataImporter(packed: Packed[], { dryRun }: ImportFlags): Importer {
  return async (library) => {
    const plan = planGameData(packed, library);
    const { additions } = plan;
    // A dry run opens no library, and so cannot know that the game is not there.
    if (additions.length === 0 && !dryRun) throw new InputError(straysInWords(plan).join());
    const systems = additions.map(({ name, catalogues, is }) => ({
      name,
      catalogues: catalogues.filter(({ kind }) => kind !== 'system').length,
      added: is !== 'present',
    }));
    const lines = additions.map(
      (addition) =>
        `${addition.name}: ${factionsInWords(addition)}, ${sizeInWords(addition)}. ${dryRun ? '' : additionInWords(addition)}`,
    );
    return {
      change: (await addGameData(packed, library)).change,
      json: {
        kind: 'gameData',
        warnings: [...additions.flatMap(missingInWords), ...straysInWords(plan)],
        systems,
      },
      text: () => lines.map((line) => line.trim()).join('\n'),
    };
  };
}
