import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { scenariosOffered } from '#shared/app/scenarios';
import { addArmy } from '#shared/armies/edits';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { earlierCopies } from '#shared/armies/rosters/match';
import { readList } from '#shared/armies/text-lists/draft';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { settingRecord } from '#shared/records/settings';
import {
  gameChoices,
  gamesOffered,
  PICKED,
  nameOffered,
  ruleSetsOffered,
  samplesOffered,
  usualGameName,
  usualRuleSet,
} from '#shared/rules/picked';
import { ruleSetIn, ruleSetsIn } from '#shared/rules/rule-sets';
import { memoryLibrary } from '../support/armies';

function playing(...names) {
  const made = memoryLibrary();
  const ids = gameChoices(made.library).flatMap(({ name, ids }) => (names.includes(name) ? ids : []));
  made.put(settingRecord(PICKED, ids));
  return { ...made, offered: (present?) => ruleSetsOffered(made.library, present).map(({ id }) => id) };
}

test('a library that never answered is offered everything', () => {
  const { library } = memoryLibrary();
  expect(ruleSetsOffered(library)).toEqual(ruleSetsIn(library));
  expect(gamesOffered(library)('aos4')).toBe(true);
});

test('a player of 40k is offered both its editions, and no other game or its scenarios', () => {
  const { library, offered } = playing('Warhammer 40,000');
  expect(offered()).toEqual(['any-game']);
  expect(['40k10', '40k11', 'aos4', 'score-sheet'].map(gamesOffered(library))).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(scenariosOffered(library)).toEqual([]);
  expect(usualGameName(library)).toBe('Warhammer 40,000');
  expect(ruleSetsOffered(library).map((rules) => nameOffered(rules, library))).toEqual([
    'Any game, such as Warhammer 40,000',
  ]);
  expect(offered('duel')).toEqual(['duel', 'any-game']);
});

test('a game that the library uses is offered though it was not picked', () => {
  const { library, apply, offered } = playing('Ancients');
  apply(addArmy('joust', ruleSet('joust').samples[0], library));
  apply(addArmy('any-game', { ...ruleSet('any-game').samples[0], game: 'Age of Sigmar 4.0' }, library));
  expect(offered()).toEqual(['joust', 'ancients', 'any-game']);
  expect(gamesOffered(library)('aos4')).toBe(true);
  expect(new Set(scenariosOffered(library).map(({ ruleSet }) => ruleSet))).toEqual(new Set(['ancients']));
});

test('one who plays their own game is suggested its rules', () => {
  const { library, apply } = playing('A game of my own');
  expect(usualRuleSet(library).id).toBe('any-game');
  const id = apply(addRuleSet(EXAMPLES[0], library));
  expect(usualRuleSet(library).id).toBe(id);
});

test('no rule of a home-made game, or of Any game, is marked as an author’s or as our ruling', () => {
  const { library, apply } = memoryLibrary();
  for (const id of ['any-game', ...EXAMPLES.map((example) => apply(addRuleSet(example, library)))]) {
    const sources = ruleSetIn(library, id)
      .reference({})
      .flatMap(({ rules }) => rules.map(({ source }) => source));
    expect(new Set(sources)).toEqual(new Set(['plain']));
  }
});

test.each([
  [[], ['Redland', 'Blueland']],
  [['Another published game'], ['Redland', 'Blueland']],
  [['Warhammer 40,000'], []],
  [['Ancients'], []],
])('those who picked %j are offered %j of "Any game"', (picked, expected) => {
  const { library } = playing(...picked);
  expect(samplesOffered(ruleSetIn(library, 'any-game'), library).map(({ name }) => name)).toEqual(expected);
});

test('a list that names no game is of the only one picked, and its newer copy finds it and keeps its game', async () => {
  const { library, apply, put } = playing('Warhammer 40,000');
  const { draft } = readList('10x Wardens (180 pts)\nCaptain (80 pts)');
  const add = async (replacing?) =>
    library.get(
      'army',
      apply(importRoster(await keepRoster(draft, library.keep), { colour: '#aa0000', replacing }, library)),
    );
  const first = await add();
  expect(first.game).toBe('Warhammer 40,000');
  expect(earlierCopies(draft, library).likeliest).toEqual(first);
  put(settingRecord(PICKED, ['aos4']));
  expect((await add(first)).game).toBe('Warhammer 40,000');
});
