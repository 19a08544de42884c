import { describe, expect, test } from 'vitest';
import { meanOf } from '#shared/dice/chances';
import { atLeast, table, total } from '#shared/engine/procedure';
import { chronicle, latestLines } from '#shared/tracker/chronicle';
import { historyOf, summaryOf } from '#shared/tracker/history';
import { keysOf } from '#shared/tracker/option-keys';
import { attemptAfter, prospectOf } from '#shared/tracker/prospects';
import { startingFacts } from '#shared/tracker/remembered';
import { asText, tellerFor } from '#shared/tracker/transcript';
import { setupOf } from '../support/script';
import { storedGame } from '../support/stored-game';
import { toyGame } from '../support/toy-game';

const rules = toyGame();
const setup = setupOf(rules, [[{ name: 'Scout' }], [{}]]);
const words = rules.game.words(setup);
const answer = (answer) => ({ type: 'answer', answer });
const shoot = answer({ type: 'option', id: 'shoot' });
const aim = (dice) => answer({ type: 'facts', facts: { dice } });
const faces = (...faces) => answer({ type: 'faces', faces });

function played(...actions) {
  const game = storedGame(rules.game, setup);
  actions.forEach(game.act);
  return game;
}

const passagesOf = (game) => chronicle(game.play, game.present());
const inWords = (game) =>
  passagesOf(game).flatMap(({ log, state }) =>
    log.map((line) => asText(tellerFor(rules, setup)(line, state))),
  );

test('the log tells every kind of line', () => {
  const game = played(
    { type: 'correction', values: [{ path: ['lives', 1], from: 3, to: 5 }] },
    { type: 'marks', unit: 'a1', markers: ['Pinned'], note: 'In the barn' },
    shoot,
    aim(3),
    faces(6, 4, 1),
    answer({ type: 'result', value: 1 }),
  );
  expect(inWords(game)).toEqual([
    'Corrected by hand: Side 2, Lives, from 3 to 5',
    'Scout: Pinned; “In the barn”',
    'Asks act → Option shoot',
    'Asks aim → Question dice: 3',
    'Asks hit → [6 4 1] 2 successes',
    'Asks save → result entered, wounds: 1',
    '1 wounds',
  ]);
});

test('what was written in secret stays out of the log', () => {
  const prompt = {
    type: 'facts',
    id: 'orders',
    side: 0,
    about: {},
    secret: true,
    questions: [{ type: 'text', id: 'A', initial: '' }],
  };
  const line = { type: 'answered', prompt, answer: { type: 'facts', facts: { A: 'Charge' } }, by: 'player' };
  expect(asText(tellerFor(rules, setup)(line, {}))).toBe('Asks orders → written down, unseen');
});

test('the latest lines are those since the last thing entered', () => {
  const latest = latestLines(passagesOf(played(shoot, aim(1), faces(1))));
  expect([...latest].map((line) => line.id ?? line.prompt.id)).toEqual(['wounds', 'hit']);
});

describe('a form', () => {
  test('starts from the last answer', () => {
    const game = played(shoot, aim(4), faces(1, 1, 1, 1), shoot);
    expect(startingFacts(game.present().prompt, passagesOf(game))).toEqual({ dice: 4 });
  });

  test('starts afresh when the last answer is no longer possible', () => {
    const game = played(shoot, aim(4), faces(1, 1, 1, 1), shoot);
    const { prompt } = game.present();
    expect(
      startingFacts({ ...prompt, questions: [{ ...prompt.questions[0], max: 3 }] }, passagesOf(game)),
    ).toEqual({ dice: 2 });
  });

  test('shows the odds of the attack that it leads to, and leaves the game alone', () => {
    const game = played(shoot);
    const prospect = prospectOf(attemptAfter(game.play, game.present(), aim(3).answer), words);
    expect([prospect.counts, meanOf(prospect.chances)]).toEqual(['wounds', expect.closeTo(1, 12)]);
    expect(game.present().prompt.id).toBe('aim');
  });
});

test.each([
  [atLeast(5), 'successes', 2],
  [total(), 'total', 21],
  [table((face) => (face > 3 ? `hit ${face}` : 'miss'), ['hit 4', 'hit 5', 'hit 6']), 'successes', 3],
])('a roll that is no attack has odds of its own', (reading, counts, mean) => {
  const prospect = prospectOf(
    { type: 'dice', id: 'roll', side: 0, about: {}, count: 6, sides: 6, reading },
    words,
  );
  expect([prospect.counts, meanOf(prospect.chances)]).toEqual([counts, expect.closeTo(mean, 10)]);
});

test('the history is labelled, includes what was undone, and leads to the moment after each line', () => {
  const game = played(shoot, aim(1), faces(1), shoot);
  const end = game.play.game.at;
  game.undo();
  const history = historyOf(rules, game.play);
  expect(history.map(({ title, label }) => `${title}|${label}`)).toEqual([
    '|The start of the game',
    'Side 1|Option shoot',
    'Side 1|Asks aim → Question dice: 1',
    'Side 1|Asks hit → [1] failure',
    'Side 2|Option shoot',
  ]);
  expect(history.slice(3).map(({ position }) => position)).toEqual([game.play.game.at, end]);
  expect(summaryOf(rules, game.play, end)).toBe('Side 2 · Option shoot');
});

test('options about units take their letters, and the others take digits', () => {
  const options = [
    { id: 'move' },
    { id: 'shoot', unit: 'F' },
    { id: 'charge', unit: 'F' },
    { id: 'far', unit: 'AB' },
  ];
  expect(keysOf(options)).toEqual(['1', 'f', '2', '3']);
});
