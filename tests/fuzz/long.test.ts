// npm run fuzz: gives each of our parsers ten minutes of processor time in a small heap.
import { mkdirSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEED } from '../unit/support/fuzzing';
import { PARSERS, tryOn } from './parsers/all';

const MINUTES = Number(process.env.FUZZ_MINUTES ?? 10);
const SLOW_SECONDS = 5;
const FOLDER = 'test-results/fuzz';

const seconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

test.for(Object.keys(PARSERS))('%s', async (name) => {
  mkdirSync(FOLDER, { recursive: true });
  const keep = (as, value) => writeFileSync(`${FOLDER}/${name}-${as}.json`, JSON.stringify(value));
  const [parser, end, finds] = [PARSERS[name], seconds() + MINUTES * 60, new Set()];
  let [tried, accepted] = [0, 0];
  for (let seed = SEED * 1e6; seconds() < end; seed++) {
    const inputs = fc.sample(fc.noBias(parser.inputs), { seed, numRuns: 20 });
    // If the heap fills or a parser never ends, this is all that is left to say why.
    keep('last', inputs);
    for (const input of inputs) {
      tried++;
      try {
        const began = seconds();
        if (await tryOn(parser, input)) accepted++;
        if (seconds() - began > SLOW_SECONDS) throw new Error('It was slow');
      } catch (error) {
        const where = /(?:shared|parsers)\/[\w/.-]+:\d+/.exec(error.stack)?.[0] ?? error.message.slice(0, 40);
        if (!finds.has(where)) keep(finds.add(where).size, { where, error: error.stack, input });
      }
    }
  }
  console.log(`${name}: ${tried} inputs, of which ${accepted} were accepted`);
  expect([...finds], `The inputs are in ${FOLDER}`).toEqual([]);
});
