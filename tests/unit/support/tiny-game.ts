// Game data in a few lines, as New Recruit's JSON, for tests of one rule.
import { indexGame } from '#shared/catalogues/entries/game-data';
import { compact } from '#shared/catalogues/files/compact';
import { builder } from './game-data';

/** Its id is its name. `rest` is as the format has it, and `inside` is short for `selectionEntries`. */
export const entry = (name, { pts = 0, inside = [], type = 'unit', is = [], ...rest } = {}) => ({
  ...{ id: name, name, type, selectionEntries: inside, costs: [{ typeId: 'pts', value: pts }] },
  categoryLinks: is.map((targetId) => ({ id: `is ${targetId}`, name: targetId, targetId })),
  ...rest,
});
export const modifier = (type, field, value, rest = {}) => ({ type, field, value, ...rest });
export const limit = (type, value, rest = {}) => ({ id: type, type, value, ...rest });
export const when = (type, value, scope, childId, rest = {}) => ({
  conditions: [{ type, value, scope, childId, ...rest }],
});
export const DEEP = { includeChildSelections: true, includeChildForces: true };

export function tinyArmy(selectionEntries, { catalogue = {}, system = {} } = {}) {
  const game = {
    id: 'g',
    name: 'Game',
    costTypes: [{ id: 'pts', name: 'pts' }],
    forceEntries: [{ id: 'Host', name: 'Host' }],
  };
  const faction = { id: 'c', name: 'Faction', gameSystemId: 'g', selectionEntries };
  return builder(
    indexGame([compact({ ...game, ...system }, true), compact({ ...faction, ...catalogue }, false)]),
    'c',
  );
}
