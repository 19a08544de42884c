import { counted } from '../../base/counted';
import { quote } from '../../base/words';
import type { Records } from '../../records/records';
import { readSetting } from '../../records/settings';
import type { Entry } from '../entry';
import { STAGES } from '../stages';
import { createNameFinders, type NameFinder } from './by-name';
import type { InboxPhoto } from './inbox-photo';

export interface Suggestion {
  entry: Entry;
  /** Its reasons, the strongest first. */
  why: string[];
  /** The file or its folder names this entry, and no other nearly as well. A date alone is never sure. */
  sure: boolean;
}

/** A day on which an entry was worked on. */
export interface Sitting {
  on: string;
  entryId: string | null;
}

interface Clue {
  entry: Entry;
  worth: number;
  why: string;
}

const MOST_SUGGESTED = 5;
/** A name that fits wholly is worth 1. */
const WORTH = { least: 0.1, sure: 0.6, lead: 0.08, army: 0.12, folders: [0.9, 0.75, 0.6] };
/** By the days between a photo and a change of stage, which is often noted a day or two late. */
const WORTH_BY_DAYS = [0.3, 0.22, 0.16, 0.12];
const [MINUTE, DAY] = [60_000, 86_400_000];

/** All times here are as a clock on the wall showed them, so they are compared in one zone. */
const instantOf = (taken: string): number => Date.parse(taken.length > 10 ? `${taken}Z` : taken);

/** Things by their days. One that is known only by its month or year is near nothing. */
function calendar<Thing>(): {
  add(date: string | undefined, thing: Thing): void;
  near(date: string | undefined, days: number): { thing: Thing; days: number }[];
} {
  const things = new Map<number, Thing[]>();
  const dayOf = (date = ''): number | null => (date.length < 10 ? null : Math.floor(instantOf(date) / DAY));
  return {
    add(date, thing) {
      const day = dayOf(date);
      if (day !== null) (things.get(day) ?? things.set(day, []).get(day)!).push(thing);
    },
    near(date, reach) {
      const day = dayOf(date);
      if (day === null) return [];
      return Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach).flatMap((days) =>
        (things.get(day + days) ?? []).map((thing) => ({ thing, days })),
      );
    },
  };
}

/** The best clue for each entry. */
function strongest(clues: Clue[]): Clue[] {
  const best = new Map<Entry, Clue>();
  for (const clue of clues) if (clue.worth > (best.get(clue.entry)?.worth ?? 0)) best.set(clue.entry, clue);
  return [...best.values()];
}

function textsOf({ name, folders = [] }: InboxPhoto): { text: string; share: number; why: string }[] {
  return [
    { text: name.replace(/\.\w{3,4}$/, ''), share: 1, why: 'Named in the file' },
    ...folders
      .slice(-WORTH.folders.length)
      .reverse()
      .map((text, depth) => ({ text, share: WORTH.folders[depth]!, why: `In the folder ${quote(text)}` })),
  ];
}

function byName(waiting: InboxPhoto, finder: NameFinder): Clue[] {
  const texts = textsOf(waiting);
  // A file that names a unit outweighs the folder that it strayed into.
  const settled = [...finder.named(texts[0]!.text).values()].some((fit) => fit >= WORTH.sure);
  const clues = texts.flatMap(({ text, share, why }, at) =>
    [...finder.named(text)].map(([entry, fit]) => ({
      entry,
      worth: fit * share * (settled && at > 0 ? 0.5 : 1),
      why,
    })),
  );
  const fits = new Map(strongest(clues).map((clue) => [clue.entry, clue]));
  for (const entry of new Set(texts.flatMap(({ text }) => finder.inArmyNamed(text)))) {
    const clue = fits.get(entry) ?? { entry, worth: 0, why: 'Its army is named' };
    fits.set(entry, { ...clue, worth: clue.worth + WORTH.army });
  }
  return [...fits.values()].map((clue) =>
    clue.entry.ownership === 'owned' ? clue : { ...clue, worth: clue.worth * 0.85 },
  );
}

/** The entry that the names leave in no doubt, if there is one. */
function sureOf(named: Clue[]): Entry | undefined {
  const [first, second] = named.toSorted((a, b) => b.worth - a.worth);
  const clear = first && first.worth >= WORTH.sure && first.worth - (second?.worth ?? 0) >= WORTH.lead;
  return clear ? first.entry : undefined;
}

function byHistory(records: Records, sittings: readonly Sitting[]): (taken: string | undefined) => Clue[] {
  const stages = new Map(readSetting(records, STAGES).map(({ id, name }) => [id, `Moved to ${name}`]));
  const history = calendar<{ entry: Entry; what: string; share: number }>();
  for (const entry of records.all('entry')) {
    history.add(entry.bought, { entry, what: 'Bought', share: 0.6 });
    for (const { on, to } of entry.moves ?? [])
      history.add(on, { entry, what: stages.get(to) ?? 'Moved on', share: 1 });
  }
  for (const { on, entryId } of sittings) {
    const entry = records.get('entry', entryId ?? '');
    if (entry && !entry.deletedAt) history.add(on, { entry, what: 'In a painting session', share: 0.95 });
  }
  return (taken) =>
    history.near(taken, WORTH_BY_DAYS.length - 1).map(({ thing: { entry, what, share }, days }) => {
      const gap = `${counted(Math.abs(days), ['day', 'days'])} ${days < 0 ? 'earlier' : 'later'}`;
      return {
        entry,
        worth: share * WORTH_BY_DAYS[Math.abs(days)]!,
        why: `${what} ${days === 0 ? 'that day' : gap}`,
      };
    });
}

/** A photo whose entry is known. `id` is for one that is still in the inbox. */
interface Neighbour {
  entry: Entry;
  taken: string | undefined;
  id?: string;
}

function byNeighbours(neighbours: Neighbour[]): (waiting: InboxPhoto) => Clue[] {
  const timeOf = (taken = ''): number => (taken.length > 10 ? instantOf(taken) : NaN);
  const known = calendar<Neighbour & { time: number }>();
  for (const neighbour of neighbours)
    known.add(neighbour.taken, { ...neighbour, time: timeOf(neighbour.taken) });
  return ({ id, photo: { taken } }) => {
    const time = timeOf(taken);
    return known.near(taken, 1).flatMap(({ thing, days }) => {
      if (thing.id === id) return [];
      const [entry, minutes] = [thing.entry, Math.abs(thing.time - time) / MINUTE];
      if (!(minutes <= 60))
        return days === 0 ? { entry, worth: 0.13, why: 'Has a photo of the same day' } : [];
      const gap = minutes < 1.5 ? 'a minute' : `${Math.round(minutes)} minutes`;
      return { entry, worth: 0.15 + 0.35 / (1 + minutes / 10), why: `Taken within ${gap} of a photo of it` };
    });
  };
}

function ranked(named: Clue[], dated: Clue[]): Suggestion[] {
  const sure = sureOf(named);
  // Where a name says anything much, dates only choose among the entries that it fits.
  const share = named.some(({ worth }) => worth >= WORTH.sure) ? 0.4 : 1;
  const totals = new Map<Entry, { entry: Entry; worth: number; why: string[] }>();
  const clues = [...named, ...dated.map((clue) => ({ ...clue, worth: clue.worth * share }))];
  for (const { entry, worth, why } of clues.sort((a, b) => b.worth - a.worth)) {
    const total = totals.get(entry) ?? { entry, worth: entry === sure ? 1 : 0, why: [] };
    totals.set(entry, { entry, worth: total.worth + worth, why: [...total.why, why] });
  }
  return [...totals.values()]
    .filter(({ worth }) => worth >= WORTH.least)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_SUGGESTED)
    .map(({ entry, why }) => ({ entry, why, sure: entry === sure }));
}

/** Gives the likeliest entries for each photo of the inbox, by its id. Keep the function, since it remembers names. */
export function createSuggester(): (
  records: Records,
  sittings: readonly Sitting[],
) => Map<string, Suggestion[]> {
  const finderFor = createNameFinders();
  return (records, sittings) => {
    const inbox = records.all('inboxPhoto');
    if (inbox.length === 0) return new Map();
    const finder = finderFor(records);
    const named = inbox.map((waiting) => byName(waiting, finder));
    const fromHistory = byHistory(records, sittings);
    const fromNeighbours = byNeighbours([
      ...records.all('entry').flatMap((entry) => (entry.photos ?? []).map(({ taken }) => ({ entry, taken }))),
      ...inbox.flatMap(({ id, photo: { taken } }, at) => {
        const entry = sureOf(named[at]!);
        return entry ? { entry, taken, id } : [];
      }),
    ]);
    return new Map(
      inbox.map((waiting, at) => [
        waiting.id,
        ranked(named[at]!, [
          ...strongest(fromHistory(waiting.photo.taken)),
          ...strongest(fromNeighbours(waiting)),
        ]),
      ]),
    );
  };
}
