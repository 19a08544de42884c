import { editList, newListArmy } from '#shared/armies/lists/edits';
import { addForce, addSelection, newList } from '#shared/catalogues/edits';
import { gameDataIn } from '#shared/catalogues/library/load';
import { systemXml } from './catalogue-files';

const cost = (value) => `<costs><cost name="pts" typeId="pts" value="${value}"/></costs>`;
const limit = (id, type, value) =>
  `<constraint id="${id}" type="${type}" value="${value}" field="selections" scope="parent"/>`;
const stats = (name, wounds) =>
  `<profiles><profile id="${name}-stats" name="${name}" typeName="Unit"><characteristics><characteristic name="M" typeId="m">6"</characteristic><characteristic name="W" typeId="w">${wounds}</characteristic></characteristics></profile></profiles>`;

/** A faction of Reef Wars, with a captain and a squad. */
export function corsairs({
  revision = 1,
  hand = 10,
  most = 10,
  wounds = 1,
  captain = true,
  system = {},
} = {}) {
  const leader = `<selectionEntry id="captain" name="Captain" type="model">${stats('Captain', 4)}${cost(50)}</selectionEntry>`;
  const hands = `<selectionEntry id="hand" name="Deckhand" type="model"><constraints>${limit('few', 'min', 5)}${limit('many', 'max', most)}</constraints>${stats('Deckhand', wounds)}${cost(hand)}</selectionEntry>`;
  return {
    'Reef Wars.gst': systemXml(system),
    'Corsairs.cat': `<catalogue id="corsairs" name="Corsairs" revision="${revision}" gameSystemId="${system.id ?? 'reef'}"><selectionEntries>${captain ? leader : ''}</selectionEntries><entryLinks><entryLink id="to-party" name="Boarding party" targetId="party" type="selectionEntry"/></entryLinks><sharedSelectionEntries><selectionEntry id="party" name="Boarding party" type="unit"><selectionEntries>${hands}</selectionEntries></selectionEntry></sharedSelectionEntries></catalogue>`,
  };
}

export const [CAPTAIN, PARTY] = ['captain', 'to-party::party'];

/** Adds an army of Corsairs with these units. `edit` takes one of the engine's edits, and what follows its list. */
export function addCorsairs({ library, apply }, edition, units = [CAPTAIN, PARTY], name = 'Sea Wolves') {
  const game = gameDataIn(library, edition, ['corsairs']);
  const force = addForce(game, newList(game), { entry: 'crew', catalogueId: 'corsairs' });
  const choices = units.reduce((list, entry) => addSelection(game, list, force.id, entry).list, force.list);
  const id = apply(newListArmy({ name, colour: '#aa0000', edition, game, choices }, library));
  const army = () => library.get('army', id);
  function edit(how, ...given) {
    const made = how(game, army().list.choices, ...given);
    apply(editList(army(), game, made.list ?? made, 'Edit', library));
  }
  return { id, game, forceId: force.id, army, edit };
}
