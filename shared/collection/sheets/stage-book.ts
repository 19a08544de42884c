import type { Ownership } from '../entry';
import type { Stage } from '../stages';
import type { Choices, PlannedStage } from './plan-types';
import { readStageWord } from './stage-words';
import { splitOwnership } from './status';

/** Past this many, a column is remarks and not stages. */
const MOST_STAGES = 100;

/** The stages that a file names, in the order met. Words that differ only in letter case are one. */
export interface StageBook {
  stages: PlannedStage[];
  /** `painted` is given where the file itself says so. With too many stages, this is a plain one of the same kind. */
  stage(word: string, painted?: boolean): PlannedStage;
  /** The stage for figures of which all that is known is whether they are painted. */
  plain(painted: boolean): PlannedStage;
  /** What a word among the stages says of ownership, as "on order" does. */
  ownership(word: string): Ownership | undefined;
  /** The same, with the words that are left. */
  split(cell: string): ReturnType<typeof splitOwnership>;
}

export function stageKey(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\.$/u, '');
}

/** The user's choice comes first, then the library's stage of that name, then the file, then the word's meaning. */
export function openStageBook(library: readonly Stage[], chosen: Choices['painted'] = {}): StageBook {
  const stages: PlannedStage[] = [];
  const byKey = new Map<string, PlannedStage>();
  const keys = new Map<string, string>();
  const ownerships = new Map<string, ReturnType<typeof splitOwnership>>();
  const settled = new Map([
    ...library.map(({ name, painted }) => [stageKey(name), painted] as const),
    ...Object.entries(chosen),
  ]);

  function stage(word: string, stated?: boolean): PlannedStage {
    const key = keys.get(word) ?? keys.set(word, stageKey(word)).get(word)!;
    const met = byKey.get(key);
    if (met) return met;
    const meaning = readStageWord(word);
    const given = settled.get(key) ?? stated;
    const painted = given ?? meaning.painted;
    if (stages.length >= MOST_STAGES && stated === undefined) return plain(painted);
    const rank = painted === meaning.painted ? meaning.rank : painted ? 80 : 50;
    const added = {
      id: `s${stages.length}`,
      name: word,
      painted,
      rank,
      // A number that was not understood may count only some of the figures.
      sure: given !== undefined || (meaning.sure && !(painted && /(?<!\d)\d{1,3}(?!\d)/.test(word))),
    };
    stages.push(added);
    byKey.set(key, added);
    return added;
  }

  function plain(painted: boolean): PlannedStage {
    const usual = painted ? 'Painted' : 'Unpainted';
    const alike = library.filter((known) => known.painted === painted).map(({ name }) => name);
    return stage(alike.find((name) => stageKey(name) === stageKey(usual)) ?? alike[0] ?? usual, painted);
  }

  function split(cell: string): ReturnType<typeof splitOwnership> {
    if (!ownerships.has(cell)) ownerships.set(cell, splitOwnership(cell));
    return ownerships.get(cell)!;
  }

  return { stages, stage, plain, split, ownership: (word) => split(word)[0] };
}
