import { expect, test } from 'vitest';
import { changeSchema } from '#shared/library/changes';
import { createRecordSet } from '#shared/library/record-set';
import { addRuleSet } from '#shared/library/rule-sets';
import { define, MOST } from '#shared/rules/home-made/definition';

test('copies of a rule set with the longest name can be saved, and told apart', () => {
  const library = { ...createRecordSet(), newId: () => crypto.randomUUID(), now: () => '' };
  const definition = define({ name: 'x'.repeat(MOST.name) });
  for (let copy = 0; copy < 12; copy++)
    library.apply(changeSchema.parse(addRuleSet(definition, library).change));
  expect(new Set(library.all('ruleSet').map(({ name }) => name)).size).toBe(12);
});
