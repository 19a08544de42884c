import { addGameData, packAll } from '#shared/catalogues/library/add';
import { readCatalogues } from '#shared/catalogues/files/read';

/** The least that is a game system, or a catalogue of it. `imports` are the ids of other catalogues. */
export const systemXml = ({ id = 'reef', name = 'Reef Wars', revision = 1 } = {}) =>
  `<?xml version="1.0"?>\n<gameSystem id="${id}" name="${name}" revision="${revision}"><costTypes><costType id="pts" name="pts"/></costTypes><forceEntries><forceEntry id="crew" name="Crew"/></forceEntries></gameSystem>`;

export function catalogueXml(
  id,
  { game = 'reef', revision = 1, cost = 10, imports = [], library = false } = {},
) {
  const links = imports.map(
    (to) => `<catalogueLink id="to-${to}" name="${to}" targetId="${to}" importRootEntries="true"/>`,
  );
  return `<catalogue id="${id}" name="${id}" revision="${revision}" gameSystemId="${game}" library="${library}"><catalogueLinks>${links.join('')}</catalogueLinks><selectionEntries><selectionEntry id="${id}-hand" name="${id} hand" type="model"><costs><cost name="pts" typeId="pts" value="${cost}"/></costs></selectionEntry></selectionEntries></catalogue>`;
}

/** A game of two factions, one of which imports a library, by the names of its files. */
export const REEF_WARS = {
  'Reef Wars.gst': systemXml(),
  'Pirates.cat': catalogueXml('Pirates', { imports: ['Guns'] }),
  'Navy.cat': catalogueXml('Navy'),
  'Guns.cat': catalogueXml('Guns', { library: true }),
};

export const packedFrom = async (files) =>
  packAll(await readCatalogues(Object.entries(files).map(([name, content]) => ({ name, content }))));

/** Adds files to a library that has `keep`, and gives the edition that has the first game's. */
export async function addFiles({ library, apply }, files) {
  const { change, ids } = await addGameData(await packedFrom(files), library);
  await apply(change);
  return library.get('gameData', ids[0]);
}
