import { expect, test } from 'vitest';
import { enlist } from '#shared/armies/muster';
import { hundredYearsWar } from '#shared/games/featherstone/featherstone';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { candidatesFor, setupWarnings } from '#shared/tracker/line-ups';
import { setupOf } from '../support/script';

test("a sample keeps its army's traits, whether it is played at once or added to the library", () => {
  const offered = candidatesFor(hundredYearsWar, { all: () => [] }).find(
    ({ force }) => force.name === 'England',
  );
  const { army } = enlist(hundredYearsWar.id, hundredYearsWar.samples[0], { newId: () => 'id' });
  expect([offered.force.traits, army.traits]).toEqual([{ english: true }, { english: true }]);
});

test('a set-up is flagged for what the builder flags, and for what only the two sides together show', () => {
  const setup = setupOf(skirmash, [
    [{ name: 'Giant', stamina: 7 }, {}, {}],
    [{}, {}, {}, {}],
  ]);
  expect(setupWarnings(skirmash, setup)).toEqual([
    expect.stringMatching(/^Giant: Stamina/),
    expect.stringContaining('Blue has 1 figure more than Red'),
  ]);
});
