import { join } from 'node:path';
import { progressChange } from '#shared/app/progress';
import { withInitials } from '#shared/base/fields';
import { plainAnswer } from '#shared/engine/answers';
import { act, present } from '#shared/engine/play';
import { paraBellum } from '#shared/games/para-bellum/para-bellum';
import { candidatesFor } from '#shared/tracker/line-ups';
import { newGame, playOf } from '#shared/tracker/stored-games';
import { openStore } from '../../src-main/store/store';
import { playPage } from '../e2e/pages/play';
import { countingStamps } from '../unit/support/stored-game';
import { timeKey, withApp, withFolder } from './support/browser';
import { type Measurement, quantile, timeOnce } from './support/measure';

const KEY = { unit: 'ms', target: { atMost: 50 } };

/** Space through several games. Each press rolls, or takes the first option. */
async function keyPresses(page, ruleSet, presses) {
  const play = playPage(page);
  const times = [];
  for (let seed = 1; times.length < presses; seed++) {
    await play.setUp(ruleSet, seed);
    if (seed === 1 && ruleSet === 'duel') await page.getByRole('button', { name: /^Add The/ }).click();
    await play.start();
    while (times.length < presses && !(await play.result.isVisible())) {
      await page.waitForTimeout(200);
      times.push(await timeKey(page, 'Space'));
    }
  }
  return times;
}

/** Plays a game that never ends by itself into a real library, and times each answer that finishes a step. */
async function stepTimes(library, steps) {
  const stamps = countingStamps();
  const held = new Map();
  const records = { get: (_, id) => held.get(id), all: () => [] };
  const store = await openStore(library);
  let { revision } = await store.read();
  async function save(change) {
    for (const record of change.put) held.set(record.id, record);
    ({ revision } = await store.apply(change, revision));
  }

  const options = withInitials(paraBellum.options);
  const sides = candidatesFor(paraBellum, records)
    .slice(0, 2)
    .map(({ force }) => force);
  const { id, change } = newGame(paraBellum, { options, houseRules: null, sides, scenario: {} }, 1, stamps);
  await save(change);
  const times = [];
  while (times.length < steps) {
    const play = playOf(paraBellum, held.get(id), records);
    const { prompt } = present(play);
    const action =
      prompt.type === 'dice'
        ? { type: 'roll', until: 'rolled' }
        : { type: 'answer', answer: plainAnswer(prompt) };
    const elapsed = await timeOnce(() =>
      save(progressChange(paraBellum, play, act(play, action, stamps), records, 'Play')),
    );
    while (times.length < held.get(id).steps) times.push(elapsed);
  }
  await store.close();
  return times;
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const keys = await withApp(join(folder, 'keys'), async (page) => [
      await keyPresses(page, 'duel', 60),
      await keyPresses(page, 'skirmash', 60),
    ]);
    const steps = await stepTimes(join(folder, 'steps'), 2000);
    const [first, last] = [quantile(steps.slice(0, 100), 0.5), quantile(steps.slice(1900), 0.5)];
    return [
      { work: 'a key press to its result in a duel, median', figure: quantile(keys[0], 0.5), ...KEY },
      { work: 'the same, 95th percentile', figure: quantile(keys[0], 0.95), ...KEY },
      { work: 'a key press to its result in SKIRMASH, median', figure: quantile(keys[1], 0.5), ...KEY },
      { work: 'the same, 95th percentile', figure: quantile(keys[1], 0.95), ...KEY },
      { work: 'a step played and synced, median of steps 1 to 100', figure: first, unit: 'ms' },
      { work: 'the same, steps 1,901 to 2,000', figure: last, unit: 'ms', target: { atMost: first * 1.25 } },
    ];
  });
