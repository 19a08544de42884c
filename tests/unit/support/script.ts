import { withInitials } from '#shared/base/fields';
import { plainAnswer } from '#shared/engine/answers';
import { answered, beginStep } from '#shared/engine/run';

/**
 * A set-up from plain data. Each side is a list of units, and a unit is a profile's stats with, if wanted, `name`,
 * `count` and `traits`, or else `{ members: [...] }`. Units get the ids a1, a2, … and b1, b2, ….
 */
export function setupOf(rules, sides, options = {}, scenario = {}) {
  const allOptions = withInitials(rules.options, options);
  const member = (id, { name = id, count = 1, datasheet, ...stats }) => ({
    ...(datasheet && { datasheet }),
    profileId: id,
    name,
    count,
    stats: withInitials(rules.profile.fields(allOptions), stats),
  });
  const unit = (id, { traits = {}, members, common, ...single }) => ({
    ...(common && { datasheet: common }),
    id,
    name: single.name ?? id,
    traits,
    members: members?.map((each, n) => member(`${id}-${n + 1}`, each)) ?? [member(id, single)],
  });
  return {
    options: allOptions,
    houseRules: null,
    scenario,
    sides: sides.map((units, side) => ({
      armyId: null,
      name: ['Red', 'Blue'][side],
      colour: ['#a33226', '#2b5687'][side],
      traits: {},
      units: units.map((each, n) => unit(`${'ab'[side]}${n + 1}`, each)),
    })),
  };
}

/**
 * A game played from a script. `play` answers prompts in order, across steps: a list of numbers is dice faces, a
 * number is a reading, a string is an option's id, and an object is facts (any left out stay as offered) or a
 * tally. An answer that does not fit its prompt throws. `from` may change the opening state.
 */
export function scripted(rules, setup, from = (state) => void state) {
  const opening = rules.game.start(setup);
  from(opening);
  const finished = [];
  let state = opening;
  let run = null;

  function settle() {
    while (!run?.prompt) {
      if (run) {
        finished.push(...run.log);
        state = run.state;
      }
      run = null;
      if (rules.game.result(state, setup)) return;
      run = beginStep(rules.game, setup, state);
    }
  }

  function give(input) {
    const fault = run.give(input);
    if (fault) throw new Error(`${fault} The prompt is ${JSON.stringify(run.prompt)}`);
    settle();
    return game;
  }

  function answerFor(prompt, value) {
    if (Array.isArray(value)) return { type: 'faces', faces: value };
    if (typeof value === 'string') return { type: 'option', id: value };
    if (prompt.type !== 'facts') return { type: 'reading', value };
    return { type: 'facts', facts: { ...plainAnswer(prompt).facts, ...value } };
  }

  const game = {
    get state() {
      return run?.state ?? state;
    },
    get prompt() {
      return run?.prompt ?? null;
    },
    get result() {
      return run ? null : rules.game.result(state, setup);
    },
    get log() {
      return [...finished, ...(run?.log ?? [])];
    },
    /** The `about` of each note with this id. */
    notes: (id) =>
      game.log.filter((line) => line.type === 'note' && line.id === id).map((line) => line.about),
    play(...values) {
      for (const value of values) {
        if (!run) throw new Error(`The game is over, but the script goes on with ${JSON.stringify(value)}`);
        give(answered(run.prompt, answerFor(run.prompt, value), 'player'));
      }
      return game;
    },
    enterResult: (value) => give(answered(run.prompt, { type: 'result', value }, 'player')),
    correct: (path, to) => give({ type: 'correction', values: [{ path, from: null, to }] }),
    reinforce: (side, unit) => give({ type: 'reinforcement', side, unit }),
  };
  settle();
  return game;
}
