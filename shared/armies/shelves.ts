import { groupsOf } from '../base/groups';
import { nameOf } from '../base/names';
import type { Records } from '../records/records';
import { ruleSetIn } from '../rules/rule-sets';
import type { Army } from './records';
import { gameKey } from './rosters/games';

/** The armies of one game, or of one of its factions. */
export interface Shelf {
  name: string;
  armies: Army[];
}

export function gameOf(army: Army, records: Records): string {
  return army.game?.trim() || nameOf(ruleSetIn(records, army.ruleSet));
}

function shelved(armies: readonly Army[], nameFor: (army: Army) => string): Shelf[] {
  return groupsOf([...armies], (army) => gameKey(nameFor(army)) || nameFor(army))
    .map((group) => ({ name: nameFor(group[0]!), armies: group }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The games that ship come first, in their own order. */
export function byGame(armies: readonly Army[], records: Records): Shelf[] {
  const shipped = records.games.shipped.map(({ name }) => name);
  const rank = ({ name }: Shelf): number => (shipped.includes(name) ? shipped.indexOf(name) : shipped.length);
  return shelved(armies, (army) => gameOf(army, records)).sort((a, b) => rank(a) - rank(b));
}

export function byFaction(armies: readonly Army[]): Shelf[] {
  return shelved(armies, ({ faction = '' }) => faction.trim());
}
