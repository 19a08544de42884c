import { bringBack, goTo, lastEntered, nextEntered } from '#shared/engine/history';
import { act, mend, present, startGame } from '#shared/engine/play';
import { gameSchema, openingSchema, stepSchema } from '#shared/engine/records';

export function countingStamps() {
  let count = 0;
  return { newId: () => `id${++count}`, now: () => '2030-01-01T00:00:00.000Z' };
}

const throughDisk = (schema, record) => schema.parse(JSON.parse(JSON.stringify(record)));

/** A game whose records are kept in memory, as the library would keep them. */
export function storedGame(rules, setup, seed = 1) {
  const stamps = countingStamps();
  const steps = new Map();
  const started = startGame(rules, setup, { ruleSet: 'test', name: 'Test', seed }, stamps);
  const play = { rules, game: started.game, opening: started.opening, step: (id) => steps.get(id) };

  function keep(progress) {
    play.game = progress.game;
    for (const step of progress.steps) steps.set(step.id, step);
    return progress;
  }
  keep(started);

  return {
    play,
    steps,
    present: () => present(play),
    act: (action) => keep(act(play, action, stamps)),
    undo: () => (play.game = goTo(play, lastEntered(play).position)),
    redo: () => (play.game = goTo(play, nextEntered(play).position)),
    bringBack: (index) => (play.game = bringBack(play, index)),
    mend() {
      const progress = mend(play, stamps);
      return progress && keep(progress);
    },
    /** Writes the records that a resumed game reads as JSON, and reads them back. */
    reload() {
      play.game = throughDisk(gameSchema, play.game);
      play.opening = throughDisk(openingSchema, play.opening);
      const last = steps.get(play.game.at.after);
      if (last) steps.set(last.id, throughDisk(stepSchema, last));
    },
  };
}
