import assert from 'node:assert/strict';
import { seeded } from '#shared/dice/roller';
import { correctionTo } from '#shared/engine/correcting';
import { lastEntered } from '#shared/engine/history';
import { asReinforcements } from '#shared/rules/line-up';
import { SEED, tries } from './fuzzing';
import { oneIn, oneOf, randomAction, randomSetup, randomUnit, randomValue } from './random-play';
import { storedGame } from './stored-game';

/** How many games a rare prompt is given to turn up. */
const PATIENCE = 200;

/**
 * Plays a rule set at random, and throws at the first thing that is wrong, naming the seed that shows it. `player`
 * may have its own `setup(draw)`, and an `action(draw, present)` for the prompts where chance would break a rule.
 */
export function fuzz(rules, { games, mostActions = 20_000, player = {}, prompts = rules.game.prompts }) {
  const reached = new Set();
  const unreached = () => prompts.filter((id) => !reached.has(id));
  for (let seed = SEED; seed < SEED + Math.max(tries(games), unreached().length > 0 ? PATIENCE : 0); seed++) {
    try {
      fuzzGame(rules, seed, mostActions, reached, player);
    } catch (error) {
      error.message = `${rules.id}, seed ${seed}: ${error.message}`;
      throw error;
    }
  }
  assert.ok(unreached().length === 0, `${rules.id}: prompts never reached: ${unreached().join(', ')}`);
}

function fuzzGame(rules, seed, mostActions, reached, player) {
  const draw = seeded(seed, -1);
  const setup = player.setup?.(draw) ?? randomSetup(draw, rules);
  const game = storedGame(rules.game, setup, seed);
  const ruleIds = new Set(
    rules.reference(setup.options).flatMap((chapter) => chapter.rules.map(({ id }) => id)),
  );

  for (let actions = 0; ; actions++) {
    assert.ok(actions < mostActions, `endless game: not over after ${mostActions} actions`);
    const now = game.present();
    assert.equal(now.unfit, 0, 'the unfinished step did not replay as it was played');
    checkView(rules, now);
    if (now.result) return;
    checkPrompt(rules, now, ruleIds);
    reached.add(now.prompt.id);

    if (oneIn(draw, 25)) {
      game.reload();
      assert.deepEqual(where(game.present()), where(now), 'the game changed when it was saved and loaded');
    }
    if (oneIn(draw, 25) && lastEntered(game.play)) {
      game.undo();
      if (oneIn(draw, 2)) continue;
      game.redo();
      assert.deepEqual(where(game.present()), where(now), 'redo did not return to where undo left');
    }
    const action =
      (oneIn(draw, 40) && randomIntervention(draw, rules, now)) ||
      player.action?.(draw, now) ||
      randomAction(draw, now.prompt);
    for (const step of game.act(action).steps) checkStep(rules, step, game.present().setup, ruleIds);
  }
}

function where({ state, prompt, log }) {
  return JSON.parse(JSON.stringify({ state, prompt, log }));
}

function randomIntervention(draw, rules, { state, setup }) {
  const units = setup.sides.flatMap((force) => force.units);
  if (oneIn(draw, 6)) return { type: 'marks', unit: oneOf(draw, units).id, markers: ['Pinned'], note: '' };
  if (oneIn(draw, 8)) {
    const things = [{ unit: oneOf(draw, units).id, name: 'Scouts' }];
    return { type: 'aside', aside: { is: 'hide', side: 0, things, dummies: 1, first: 1 } };
  }
  if (rules.game.reinforce && units.length < 12 && oneIn(draw, 5)) {
    const [unit] = asReinforcements(rules, setup, randomUnit(draw, rules, setup.options));
    return { type: 'reinforcement', side: draw(0, 1), unit };
  }
  const values = rules.game.correctable(state, setup);
  if (values.length === 0) return null;
  const value = oneOf(draw, values);
  const corrected = correctionTo(rules.game, { state, setup }, [[value, randomValue(draw, value.field)]]);
  return corrected.length > 0 ? { type: 'correction', values: corrected } : null;
}

function checkText(text) {
  assert.ok(
    typeof text === 'string' && text !== '' && !/undefined|NaN|\[object/.test(text),
    `bad words: "${text}"`,
  );
}

function checkSentence({ text, rule }, ruleIds) {
  checkText(text);
  assert.ok(
    rule === undefined || ruleIds.has(rule),
    `"${text}" cites "${rule}", which is not in the reference`,
  );
}

function checkPrompt(rules, { prompt, setup, before }, ruleIds) {
  assert.ok(prompt, 'dead end: the game is not over, and nothing is asked');
  assert.ok(rules.game.prompts.includes(prompt.id), `the prompt "${prompt.id}" is not declared`);
  const words = rules.game.words(setup);
  checkText(rules.game.title(before, setup));
  checkSentence(words.prompt(prompt), ruleIds);
  if (prompt.type === 'choice') {
    assert.ok(prompt.options.length > 0, `dead end: "${prompt.id}" offers no options`);
    assert.equal(
      new Set(prompt.options.map(({ id }) => id)).size,
      prompt.options.length,
      'two options share an id',
    );
    for (const option of prompt.options) checkText(words.option(prompt, option));
  } else if (prompt.type === 'facts') {
    for (const question of prompt.questions) {
      checkText(words.question(prompt, question));
      for (const option of question.options ?? []) checkText(words.term(prompt, option.id));
    }
  } else {
    assert.ok(
      Number.isInteger(prompt.count) && prompt.count > 0,
      `"${prompt.id}" asks for ${prompt.count} dice`,
    );
    for (const row of new Set(prompt.reading.rows)) checkText(words.term(prompt, row));
    if (prompt.attempt) checkText(words.term(prompt, prompt.attempt.counts));
  }
}

function checkStep(rules, step, setup, ruleIds) {
  assert.deepEqual(JSON.parse(JSON.stringify(step.state)), step.state, 'the state is not plain JSON');
  const words = rules.game.words(setup);
  for (const line of step.log) {
    if (line.type === 'note') checkSentence(words.note(line), ruleIds);
    if (line.type === 'answered') checkSentence(words.prompt(line.prompt), ruleIds);
  }
}

function checkView(rules, { state, setup, result }) {
  const view = rules.game.view?.(state, setup);
  if (!view) return;
  view.clock.forEach(checkText);
  if (result) checkText(view.verdict?.text);
  view.sides.forEach(({ units, losses }, side) => {
    losses.forEach(checkText);
    const ids = (list) => list.map(({ id }) => id);
    assert.deepEqual(ids(units), ids(setup.sides[side].units), 'the view does not show every unit');
    for (const { stats, tags, tracks } of units) {
      [stats, ...tags].forEach(checkText);
      for (const { label, left, of } of tracks)
        assert.ok(left >= 0 && left <= of, `${label} is ${left} of ${of}`);
    }
  });
}
