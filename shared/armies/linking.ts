import { quantityOf, type Entry } from '../collection/entry';
import { fold } from '../formats/words';
import { profilesOf, unitName } from '../library/army-edits';
import type { Change } from '../library/changes';
import { nameOf } from '../library/names';
import type { Army } from '../library/records';
import { fitLinks, type Link, type UnitHolding } from './holdings';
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

/** Links an entry for all the figures that a unit lacks. If it lacks none, the entry stands for one, as an officer would. */
export function addLink(posting: Posting, holding: UnitHolding, entry: Entry): Change {
  const supplied = holding.shares
    .filter((share) => share.entry.id !== entry.id)
    .map((share): Link => ({ entryId: share.entry.id, count: share.owned + share.ordered }));
  const count = Math.max(
    1,
    supplied.reduce((lacking, link) => lacking - link.count, holding.needed),
  );
  const kept = fitLinks(supplied, Math.max(0, holding.needed - count)).filter((link) => link.count > 0);
  return editUnit(posting, `Link ${nameOf(entry)} to ${holding.name}`, {
    links: [...kept, { entryId: entry.id, count }],
  });
}

export function removeLink(posting: Posting, entry: Entry): Change {
  const { unit, library } = posting;
  const links = unit.links?.filter(({ entryId }) => entryId !== entry.id);
  return editUnit(posting, `Unlink ${nameOf(entry)} from ${unitName(unit, library)}`, { links });
}

function stemsOf(names: string[]): string[] {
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
}: Omit<Posting, 'army'> & { army: Pick<Army, 'name' | 'units'> }): Entry[] {
  const profiles = profilesOf([unit], library);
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
