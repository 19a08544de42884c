import { addFiles, catalogueXml, REEF_WARS, systemXml } from '../catalogue-files';

/** Two editions of one game, the newer of which lacks a catalogue. Gives their ids. */
export async function stockGameData({ library, apply, marked }, keep) {
  const name = marked('Reef Wars').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const add = async (files) => (await addFiles({ library: { ...library, keep }, apply }, files)).id;
  const older = await add({ ...REEF_WARS, 'Reef Wars.gst': systemXml({ name }) });
  const newer = await add({
    'Navy.cat': catalogueXml('Navy', { revision: 2, cost: 12, imports: ['Ships'] }),
  });
  return { older, newer };
}
