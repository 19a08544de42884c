import type { Making } from '../../records/changes';
import { readCatalogues } from '../files/read';
import { addGameData, packAll } from './add';

/** Keeps the files of our own small game, and gives its edition's id. The change is empty if the library has it. */
export async function addSampleGame(library: Parameters<typeof addGameData>[1]): Promise<Making> {
  const texts = await Promise.all([
    import('../sample/tidewrack.gst?raw'),
    import('../sample/harbour-watch.cat?raw'),
    import('../sample/reef-raiders.cat?raw'),
    import('../sample/hired-hands.cat?raw'),
  ]);
  const catalogues = await readCatalogues(texts.map((text) => ({ name: '', content: text.default })));
  const { change, ids } = await addGameData(await packAll(catalogues), library);
  return { change, id: ids[0]! };
}
