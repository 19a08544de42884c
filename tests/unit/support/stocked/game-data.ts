import { holdingsOf } from '#shared/armies/holdings';
import { addLink } from '#shared/armies/linking';
import { toggleFavourite } from '#shared/armies/lists/favourites';
import { muster } from '#shared/armies/muster';
import { attach, label, setAmount } from '#shared/catalogues/edits';
import { JOINS_BY_TEXT } from '#shared/catalogues/working/associations';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { addFiles, catalogueXml, REEF_WARS, systemXml } from '../catalogue-files';
import { addCorsairs, CAPTAIN, corsairs, PARTY } from '../listed';
import { begin } from './games';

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

/** An army of another game, with a unit that is linked to an entry, newer data to update to, and a game. Gives its id. */
export async function stockList(stocking, entryId, keep) {
  const { library, apply, marked } = stocking;
  const add = (files) => addFiles({ library: { ...library, keep }, apply }, files);
  const system = { id: 'shoal', name: 'Shoal Wars' };
  const edition = await add(corsairs({ system }));
  await add(corsairs({ system, revision: 2, hand: 12, most: 4, wounds: 2, captain: false }));
  const { id, army, edit, forceId } = addCorsairs(
    { library, apply },
    edition,
    [CAPTAIN, PARTY],
    marked('Sea Wolves'),
  );
  edit(label, army().units[1].choice.id, { customName: marked('Gulls'), notes: marked('Note') });
  const [captain, party] = army().units.map(({ choice }) => choice.id);
  edit(setAmount, captain, 2);
  edit(attach, captain, JOINS_BY_TEXT, [party]);
  edit(label, forceId, { customName: marked('Officers') }, 'officers');
  // A force inside the first, which the data does not offer.
  edit((_, list) => {
    const [force] = list.forces;
    const inner = { id: 'boat', entry: 'boat', name: marked('Boat'), catalogue: force.catalogue };
    return { ...list, forces: [{ ...force, forces: [inner] }] };
  });
  const [{ choices }] = army().list.choices.forces;
  const favourite = {
    gameId: system.id,
    catalogueId: 'corsairs',
    name: marked('Gulls'),
    summary: '',
    choice: choices[1],
  };
  apply(toggleFavourite(library, favourite));
  const [unit, rules] = [army().units[1], ruleSetIn(library, army().ruleSet)];
  const holding = holdingsOf(army(), rules, library).units.get(unit.id);
  apply(addLink({ army: army(), unit, rules, library }, holding, library.get('entry', entryId)));
  const arrange = (setup) => ({ ...setup, sides: [muster(army(), library), setup.sides[1]] });
  begin(stocking, 'any-game', { arrange });
  return id;
}
