// Which entries the name of a file or a folder speaks of.
import { distance } from 'fastest-levenshtein';
import { groupsOf } from '../../base/groups';
import { fold } from '../../base/words';
import type { Records } from '../../records/records';
import type { Entry } from '../entry';

/** `Boyz`, `boys` and `boy` are one word, as are `spearmen` and `spearman`. */
function stem(word: string): string {
  return word
    .replace(/(?<=..[^s])[sz]$/, '')
    .replace(/men$/, 'man')
    .replace(/(?<=...)(ie|e|(?<![aeiou])y)$/, '');
}

function wordsOf(text: string): string[] {
  const words = fold(text.replace(/['’]s\b/g, '')).match(/\d+(?:st|nd|rd|th)\b|\d+|[\p{L}\p{M}]+/gu) ?? [];
  return words.map((word) => stem(word.replace(/^0+(?=\d)/, '')));
}

/** What cameras and painters put in any name. These tell one entry from another, but suggest none by themselves. */
const FILLER = new Set(
  wordsOf(`img image dsc dscf dscn dcim pxl mvimg wa whatsapp screenshot photo pic picture camera export download
    desktop folder copy edit edited new old wip final finished done test front back side rear top left right close up
    before after group base based basing primed built painted painting mini miniature model figure unit squad army
    the of and with at in on my`),
);

const tells = (word: string): boolean => !FILLER.has(word) && !/^(\d+|[a-z])$/.test(word);

/** One thing that an entry is called. */
interface Alias {
  entry: Entry;
  words: string[];
}

export interface NameFinder {
  /** From 0 to 1 for each entry that the text names: how much of the entry's name it has, and how little else. */
  named(text: string): Map<Entry, number>;
  /** The entries of any army of whose name the text has a word. */
  inArmyNamed(text: string): Entry[];
}

function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => known.get(text) ?? known.set(text, work(text)).get(text)!;
}

/** An entry goes by its name, its maker's code, and the names of the units that it stands for. */
function namesIn(records: Records): [Entry, string][] {
  const units = records.all('army').flatMap(({ units }) => units);
  return [
    ...records.all('entry').flatMap((entry) => [entry.name, entry.code].map((name) => [entry, name])),
    ...units.flatMap(({ name, links = [] }) =>
      links.map(({ entryId }) => [records.get('entry', entryId), name]),
    ),
  ].filter((pair): pair is [Entry, string] => !!pair[0] && !!pair[1] && !(pair[0] as Entry).deletedAt);
}

function finderOf(records: Records, split: (text: string) => string[]): NameFinder {
  const [entries, names] = [records.all('entry'), namesIn(records)];
  const aliases = new Map<string, Alias[]>();
  for (const [entry, name] of names) {
    const alias = { entry, words: split(name) };
    for (const word of alias.words) (aliases.get(word) ?? aliases.set(word, []).get(word)!).push(alias);
  }
  const armies = groupsOf([...entries], ({ army = '' }) => army);
  const armyWords = armies.flatMap(([first]) => split(first!.army ?? ''));
  const vocabulary = [...new Set([...aliases.keys(), ...armyWords])].filter(tells);
  /** A word that few entries have says more. */
  const weight = (word: string): number =>
    tells(word) ? Math.log(2 + names.length / aliases.get(word)!.length) : 0.25;

  /** The words of the collection that one stands for: itself, or else several run together, a short form or a slip. */
  const meanings = remembering((word): string[] => {
    if (aliases.has(word) || !tells(word) || word.length < 4) return [word];
    const within = vocabulary.filter((known) => known.length >= 3 && word.includes(known));
    if (within.length > 1 && within.join('').length >= word.length - 2) return within;
    const near = (known: string): boolean =>
      known.startsWith(word) ||
      (known.length >= 4 && word.endsWith(known) && word.length - known.length >= 3) ||
      (word.length >= 6 && known[0] === word[0] && distance(known, word) <= (word.length >= 9 ? 2 : 1));
    return [word, ...vocabulary.filter(near)];
  });

  /** For each word of a text, all that it may stand for. `war boss` may be `Warboss`. */
  const read = remembering((text): string[][] => {
    const plain = fold(text).split(' ');
    const joined = plain.slice(1).map((word, at) => [plain[at]!, word].join(''));
    const compounds = joined.flatMap((word) => split(word)).filter((word) => aliases.has(word));
    return split(text).map((word) => [
      ...meanings(word),
      ...compounds.filter((compound) => tells(word) && compound.includes(word)),
    ]);
  });

  const named = remembering((text): Map<Entry, number> => {
    const said = new Set(read(text).flat());
    const telling = read(text).filter((senses) => senses.some(tells));
    const fits = new Map<Entry, number>();
    for (const { entry, words } of new Set(
      [...said].filter(tells).flatMap((word) => aliases.get(word) ?? []),
    )) {
      const sum = (some: string[]): number => some.reduce((total, word) => total + weight(word), 0);
      const covered = sum(words.filter((word) => said.has(word))) / sum(words);
      const army = split(entry.army ?? '');
      // "French" is an army's name, and says no more of the French line infantry than of its comrades.
      if (covered < 1 && words.every((word) => !said.has(word) || army.includes(word))) continue;
      const own = [...words, ...army];
      const explained = telling.filter((senses) => senses.some((word) => own.includes(word))).length;
      const fit = 0.55 * covered + (0.45 * Math.min(1, 2 * covered) * explained) / telling.length;
      fits.set(entry, Math.max(fits.get(entry) ?? 0, fit));
    }
    return fits;
  });

  const inArmyNamed = remembering((text): Entry[] =>
    armies.flatMap((members) =>
      split(members[0]!.army ?? '').some((word) => tells(word) && read(text).flat().includes(word))
        ? members
        : [],
    ),
  );

  return { named, inArmyNamed };
}

/** Gives the finder for a library as it stands. Keep the function, which remembers the words of each name. */
export function createNameFinders(): (records: Records) => NameFinder {
  const split = remembering(wordsOf);
  return (records) => finderOf(records, split);
}
