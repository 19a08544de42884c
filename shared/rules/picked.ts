// Which games are offered: those that the user picked, and every one that the library already uses.
import { z } from 'zod';
import { groupsOf } from '../base/groups';
import type { Records } from '../records/records';
import { readSetting, type Setting } from '../records/settings';
import { ANY_GAME_ID, HOME_MADE, isHomeMade, SCORED_ID } from './games';
import type { RuleSet, Sample } from './rule-set';
import { ruleSetsIn } from './rule-sets';

/** The `ids` of each choice that is ticked. While there are none, every game is offered. */
export const PICKED: Setting<string[]> = { id: 'games', schema: z.array(z.string()), initial: [] };

/** One answer to "What do you play?". */
export interface GameChoice {
  /** Those of a rule set, or of each edition of a game whose attacks we know. */
  ids: string[];
  name: string;
  blurb: string;
  /** Where its rules come from. */
  sort: 'data' | 'shipped' | 'own';
}

export function gameChoices({ games }: Records): GameChoice[] {
  const blurb = 'Lists, datasheets, the score and the odds.';
  return [
    ...groupsOf([...games.attacks], ({ series }) => series).map((editions): GameChoice => ({
      ids: editions.map(({ id }) => id),
      name: editions[0]!.series,
      blurb,
      sort: 'data',
    })),
    {
      ids: [ANY_GAME_ID],
      name: 'Another published game',
      blurb: 'From BattleScribe or New Recruit data.',
      sort: 'data',
    },
    {
      ids: [HOME_MADE],
      name: 'A game of my own',
      blurb: 'Write its rules, in forms and lists.',
      sort: 'own',
    },
    ...games.shipped
      .filter(({ id }) => id !== ANY_GAME_ID)
      .map(({ id, name, blurb }): GameChoice => ({ ids: [id], name, blurb, sort: 'shipped' })),
  ];
}

export function choicesPicked(records: Records): GameChoice[] {
  const picked = readSetting(records, PICKED);
  return gameChoices(records).filter(({ ids }) => ids.some((id) => picked.includes(id)));
}

/** The ids of the rule sets that the library has something of, and of the games whose data or armies it has. */
export function gamesInUse(records: Records): Set<string> {
  const used = new Set<string>();
  for (const kind of ['army', 'profile', 'houseRules', 'game', 'event', 'scenario'] as const)
    for (const { ruleSet } of records.all(kind)) used.add(ruleSet);
  const names = new Set([
    ...records.all('gameData').map(({ name }) => name),
    ...records.all('army').map(({ game }) => game ?? ''),
  ]);
  for (const { id, reads } of records.games.attacks)
    if ([...names].some((name) => reads.test(name))) used.add(id);
  return used;
}

/** Tells whether to offer a rule set, or a game of game data, by its id. What belongs to no one game is always offered. */
export function gamesOffered(records: Records): (id: string) => boolean {
  const picked = readSetting(records, PICKED);
  if (picked.length === 0) return () => true;
  const offered = new Set([ANY_GAME_ID, SCORED_ID, ...picked, ...gamesInUse(records)]);
  return (id) => offered.has(id) || isHomeMade(id);
}

/** `present` is one that a link has asked for, which is listed whether or not it is played. */
export function ruleSetsOffered(records: Records, present?: string | null): RuleSet[] {
  const isOffered = gamesOffered(records);
  return ruleSetsIn(records).filter(({ id }) => id === present || isOffered(id));
}

/** "Any game" and the score sheet are offered to everyone, but their samples only to those who picked no game by name. */
export function samplesOffered(rules: RuleSet, records: Records): Sample[] {
  const picked = readSetting(records, PICKED);
  const isNoOnes = rules.id === ANY_GAME_ID || rules.id === SCORED_ID;
  return isNoOnes && picked.length > 0 && !picked.includes(ANY_GAME_ID) ? [] : rules.samples;
}

/** The one to suggest. "Any game" comes after the user's own, unless that is what they picked. */
export function usualRuleSet(records: Records): RuleSet {
  const [first, ...others] = ruleSetsOffered(records);
  const playsOwn = first!.id === ANY_GAME_ID && choicesPicked(records).some(({ sort }) => sort === 'own');
  return (playsOwn && others.at(-1)) || first!;
}

/** A rule set's name in a list. "Any game" says which of the user's games it stands for. */
export function nameOffered({ id, name }: RuleSet, records: Records): string {
  if (id !== ANY_GAME_ID) return name;
  const game = choicesPicked(records).find(({ sort, ids }) => sort === 'data' && !ids.includes(id));
  return game ? `${name}, such as ${game.name}` : name;
}

/** What to call the game of a new army or event that has no rule set of its own, if only one such was picked. */
export function usualGameName(records: Records): string {
  const [only, other] = choicesPicked(records).filter(({ sort }) => sort === 'data');
  return only && !other && !only.ids.includes(ANY_GAME_ID) ? only.name : '';
}
