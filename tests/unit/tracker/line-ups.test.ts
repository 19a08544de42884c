import { expect, test } from 'vitest';
import { enlist } from '#shared/library/armies';
import { hundredYearsWar } from '#shared/rules/featherstone/featherstone';
import { candidatesFor } from '#shared/tracker/line-ups';

test("a sample keeps its army's traits, whether it is played at once or added to the library", () => {
  const offered = candidatesFor(hundredYearsWar, { all: () => [] }).find(
    ({ force }) => force.name === 'England',
  );
  const { army } = enlist(hundredYearsWar.id, hundredYearsWar.samples[0], { newId: () => 'id' });
  expect([offered.force.traits, army.traits]).toEqual([{ english: true }, { english: true }]);
});
