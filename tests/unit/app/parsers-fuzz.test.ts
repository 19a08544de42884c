import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARSERS, tryOn } from '../../fuzz/parsers/all';
import { fuzzing } from '../support/fuzzing';

test.for([
  ['dice', 100],
  ['formulas', 300],
  ['text-lists', 60],
  ['game-data', 20],
])('a short run of the fuzzer for %s', async ([name, tries]) => {
  let accepted = 0;
  const count = async (input) => void (accepted += Number(await tryOn(PARSERS[name], input)));
  await fc.assert(fc.asyncProperty(PARSERS[name].inputs, count), fuzzing(tries));
  expect(accepted).toBeGreaterThan(tries / 5);
});
