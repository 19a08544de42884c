import { nameOf } from '../base/names';
import { fold } from '../base/words';
import { quantityOf, type Entry } from '../collection/entry';
import type { Change } from '../records/changes';
import { unitName } from './edits';
import { fitLinks, type Link, type UnitHolding } from './holdings';
import { forgetting, remembering } from './lists/figures';
import { profileOf } from './muster';
import type { Army } from './records';
import { editUnit, type Posting } from './unit-edits';

const MOST_SUGGESTED = 5;
/** Words are compared by their start, so that "Dragoons" finds "Dragoon", and "Britain" "British". */
const STEM = 4;

/** Sets how many of a unit's figures an entry stands for. Its other links give way to keep within the unit's need. */
export function setLink(posting: Posting, holding: UnitHolding, entry: Entry, count: number): Change {
  const links = posting.unit.links ?? [];
  const others = fitLinks(
    links.filter(({ entryId }) => entryId !== entry.id),
    Math.max(0, holding.needed - count),
  );
  const place = links.findIndex(({ entryId }) => entryId === entry.id);
  return editUnit(posting, `Change the figures of ${holding.name}`, {
    links: others.toSpliced(place, 0, { entryId: entry.id, count }),
  });
}

/**
 * Links an entry for the figures that no other stands for, and for as many of those that the others cannot supply as
 * it has. If the unit lacks none, it stands for one, as an officer would. The other links give way, and all stay.
 */
export function addLink(posting: Posting, holding: UnitHolding, entry: Entry): Change {
  const others = holding.shares.filter((share) => share.entry.id !== entry.id);
  const unlinked = others.reduce((left, { needed }) => left - needed, holding.needed);
  let taken = 0;
  const kept = others.map(({ entry: { id }, needed, owned, ordered }): Link => {
    const given = Math.min(needed - owned - ordered, Math.max(0, quantityOf(entry) - unlinked - taken));
    taken += given;
    return { entryId: id, count: needed - given };
  });
  const count = Math.max(1, unlinked + taken);
  return editUnit(
    posting,
    `Link ${nameOf(entry)} to ${holding.name}`,
    {
      links: [...fitLinks(kept, Math.max(0, holding.needed - count)), { entryId: entry.id, count }],
    },
    remembering(entry, [posting.unit]),
  );
}

export function removeLink(posting: Posting, entry: Entry): Change {
  const { unit, library } = posting;
  const links = unit.links?.filter(({ entryId }) => entryId !== entry.id);
  return editUnit(
    posting,
    `Unlink ${nameOf(entry)} from ${unitName(unit, library)}`,
    { links },
    forgetting(entry, unit, library),
  );
}

export function stemsOf(names: string[]): string[] {
  const words = names.flatMap((name) => fold(name).split(' '));
  const telling = words.filter((word) => word.length > 2 && !['the', 'and', 'new'].includes(word));
  return [...new Set(telling.map((word) => word.replace(/s$/, '').slice(0, STEM)))];
}

/**
 * The entries most likely to stand for a unit, best first: those that have one of its profiles, those that stand
 * for a unit with the same profile, and those with its words in their name. Being of the same army breaks ties.
 */
export function suggestEntries({
  army,
  unit,
  rules,
  library,
}: Pick<Posting, 'unit' | 'library'> & {
  army: Pick<Army, 'name' | 'units'>;
  rules: { id: string };
}): Entry[] {
  const profiles = unit.members.flatMap((member) => profileOf(member, library) ?? []);
  const ids = new Set(profiles.map(({ id }) => id));
  const alike = army.units.filter(({ members }) => members.some(({ profileId }) => ids.has(profileId)));
  const used = new Set(alike.flatMap(({ links = [] }) => links.map(({ entryId }) => entryId)));
  const linked = new Set(unit.links?.map(({ entryId }) => entryId));
  const [ofUnit, ofProfiles, ofArmy] = [[unit.name], profiles.map(({ name }) => name), [army.name]].map(
    stemsOf,
  );

  function scoreOf(entry: Entry): number {
    if (linked.has(entry.id) || entry.ownership === 'sold') return 0;
    const name = ` ${fold(entry.name)}`;
    const hits = (text: string, stems: string[] = []): number =>
      stems.filter((stem) => text.includes(` ${stem}`)).length;
    const likeness =
      (ids.has(entry.profiles?.[rules.id] ?? '') ? 100 : 0) +
      (unit.choice && entry.datasheets?.includes(unit.choice.sheet) ? 100 : 0) +
      (used.has(entry.id) ? 12 : 0) +
      8 * hits(name, ofUnit) +
      6 * hits(name, ofProfiles);
    if (likeness === 0) return 0;
    const inHand = entry.ownership === 'owned' && quantityOf(entry) > 0;
    return likeness + 2 * Math.min(1, hits(`${name} ${fold(entry.army ?? '')}`, ofArmy)) + Number(inHand);
  }

  return library
    .all('entry')
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUGGESTED)
    .map(({ entry }) => entry);
}
