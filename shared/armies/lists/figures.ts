// An entry remembers the datasheets that it has stood for, so that every later list finds its figures.
import { lastIdIn } from '../../catalogues/entries/option';
import { quantityOf, type Entry } from '../../collection/entry';
import { paintedOf, STAGES, totalsOf } from '../../collection/stages';
import type { Records } from '../../records/records';
import { readSetting } from '../../records/settings';
import { fitLinks } from '../holdings';
import type { ArmyUnit } from '../records';

/** What a datasheet is known by in every list, faction and edition of its game. */
export const sheetKey = (gameId: string, path: string): string => `${gameId} ${lastIdIn(path)}`;

const indexes = new WeakMap<readonly Entry[], Map<string, Entry[]>>();

function entriesBySheet(records: Records): Map<string, Entry[]> {
  const entries = records.all('entry');
  if (!indexes.has(entries)) {
    const index = new Map<string, Entry[]>();
    for (const entry of entries)
      for (const sheet of entry.datasheets ?? []) index.set(sheet, [...(index.get(sheet) ?? []), entry]);
    indexes.set(entries, index);
  }
  return indexes.get(entries)!;
}

/** How many figures the collection has for each unit of a game, by the id of the unit's entry in the data. */
export function stockOf(
  records: Records,
  gameId: string,
): (entryId: string) => { owned: number; painted: number } {
  const [index, stages] = [entriesBySheet(records), readSetting(records, STAGES)];
  return (entryId) => {
    const { figures, painted } = totalsOf(index.get(sheetKey(gameId, entryId)) ?? [], stages);
    return { owned: figures, painted };
  };
}

/** The entry as it is once it has stood for these units, if that tells it anything new. */
export function remembering(entry: Entry, units: readonly ArmyUnit[]): Entry[] {
  const known = entry.datasheets ?? [];
  const datasheets = [...new Set([...known, ...units.flatMap(({ choice }) => choice?.sheet ?? [])])];
  return datasheets.length > known.length ? [{ ...entry, datasheets }] : [];
}

/** The entry as it is once it is taken off this unit, if it then stands for no other of that datasheet. */
export function forgetting(entry: Entry, { id, choice }: ArmyUnit, records: Records): Entry[] {
  if (!choice || !entry.datasheets?.includes(choice.sheet)) return [];
  const stillStands = (unit: ArmyUnit): boolean =>
    unit.id !== id &&
    unit.choice?.sheet === choice.sheet &&
    !!unit.links?.some(({ entryId }) => entryId === entry.id);
  if (records.all('army').some(({ units }) => units.some(stillStands))) return [];
  const others = entry.datasheets.filter((sheet) => sheet !== choice.sheet);
  return [{ ...entry, datasheets: others.length > 0 ? others : undefined }];
}

const sum = (counted: readonly { count: number }[] = []): number =>
  counted.reduce((all, { count }) => all + count, 0);

/**
 * Fits the links of a list's units to their sizes. A new unit, or one that was linked in full and has grown, draws on
 * the entries that have stood for its datasheet: what is owned before what is not, and the painted first.
 */
export function dealLinks(units: ArmyUnit[], before: readonly ArmyUnit[], records: Records): ArmyUnit[] {
  const [index, stages] = [entriesBySheet(records), readSetting(records, STAGES)];
  const earlier = new Map(before.map((unit) => [unit.id, unit]));
  const fitted = units.map((unit) =>
    unit.choice && unit.links ? { ...unit, links: fitLinks(unit.links, sum(unit.members)) } : unit,
  );
  const used = new Map<string, number>();
  const use = (entryId: string, count: number): unknown =>
    used.set(entryId, (used.get(entryId) ?? 0) + count);
  for (const { entryId, count } of fitted.flatMap(({ links = [] }) => links)) use(entryId, count);
  const rank = (entry: Entry): number =>
    entry.ownership === 'owned' ? 1 + paintedOf(entry, stages) / (quantityOf(entry) || 1) : 0;

  return fitted.map((unit) => {
    const old = earlier.get(unit.id);
    let lacking = sum(unit.members) - sum(unit.links);
    if (!unit.choice || lacking <= 0 || (old && sum(old.links) < sum(old.members))) return unit;
    const links = new Map(unit.links?.map(({ entryId, count }) => [entryId, count]));
    const main = unit.links?.toSorted((a, b) => b.count - a.count)[0]?.entryId;
    const entries = (index.get(unit.choice.sheet) ?? [])
      .filter(({ ownership }) => ownership !== 'sold')
      .sort((a, b) => Number(links.has(b.id)) - Number(links.has(a.id)) || rank(b) - rank(a));
    function draw(entryId: string, most: number): void {
      const count = Math.min(lacking, most);
      if (count <= 0) return;
      links.set(entryId, (links.get(entryId) ?? 0) + count);
      use(entryId, count);
      lacking -= count;
    }
    for (const entry of entries) draw(entry.id, quantityOf(entry) - (used.get(entry.id) ?? 0));
    // What is still lacking is more of the same, so the shopping list can say what to buy.
    const same = main ?? entries[0]?.id;
    if (same) draw(same, lacking);
    return links.size > 0
      ? { ...unit, links: [...links].map(([entryId, count]) => ({ entryId, count })) }
      : unit;
  });
}
