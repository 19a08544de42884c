// The suite's commands, each as the call that the builder makes.
import { readDocument } from '#shared/armies/rosters/reading/document';
import * as edits from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import { readCatalogues } from '#shared/catalogues/files/read';
import { listFromRoster } from '#shared/catalogues/rosters/read';
import { rosterText } from '#shared/catalogues/rosters/write';
import { everything } from '../unit/support/game-data';
import { lastIdOf, stateOf } from './state';

export function createSession() {
  let game, list, name;
  const find = (id) => everything(evaluate(game, list)).find((one) => one.id === id);

  function added(result, idName) {
    list = result.list;
    const children = find(result.id).selections.map(({ id, path }) => [lastIdOf(path), id]);
    return { [idName]: result.id, selections: Object.fromEntries(children) };
  }
  const changed = (result) => void (list = result);
  const addForce = ({ forceEntryId, catalogueId, forceId }) =>
    added(edits.addForce(game, list, { entry: forceEntryId, catalogueId, parent: forceId }), 'forceId');
  const select = ({ forceId, selectionId, entryId }) =>
    added(edits.addSelection(game, list, selectionId ?? forceId, entryId), 'selectionId');
  async function loadRoster({ xml }) {
    const { root } = await readDocument(xml);
    [list, name] = [listFromRoster(game, root), root.name];
  }

  const actions = {
    addForce,
    addChildForce: addForce,
    removeForce: ({ forceId }) => changed(edits.remove(game, list, forceId)),
    duplicateForce: ({ forceId }) => added(edits.copy(game, list, forceId), 'forceId'),
    selectEntry: select,
    selectChildEntry: select,
    deselectSelection: ({ selectionId }) =>
      changed(edits.setAmount(game, list, selectionId, find(selectionId).amount - 1)),
    duplicateSelection: ({ selectionId }) => added(edits.copy(game, list, selectionId), 'selectionId'),
    setSelectionCount: ({ selectionId, count }) => changed(edits.setAmount(game, list, selectionId, count)),
    setCostLimit: ({ costTypeId, value }) => changed(edits.setLimit(game, list, costTypeId, value)),
    setCustomization: ({ forceId, selectionId, categoryEntryId, customName, customNotes }) =>
      changed(
        edits.label(game, list, selectionId ?? forceId, { customName, notes: customNotes }, categoryEntryId),
      ),
    loadRoster,
    reload: () => loadRoster({ xml: rosterText(game, list, name) }),
  };

  async function answer(message) {
    if (message.type === 'getState') return stateOf(game, evaluate(game, list), name);
    if (message.type === 'action')
      return { ok: true, outputs: (await actions[message.action](message)) ?? {} };
    const files = message.files.map(({ fileName, content }) => ({ name: fileName, content }));
    game = indexGame(await readCatalogues(files));
    [list, name] = [edits.newList(game), message.specId];
    return { errors: [] };
  }
  return { ask: (message) => answer(message).catch((error) => ({ ok: false, error: error.message })) };
}
