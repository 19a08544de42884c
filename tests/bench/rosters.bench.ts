import { readFileSync } from 'node:fs';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { asJson, asXml, captain, deckhands, rosterOf, SAMPLES, zipOf } from '../unit/support/rosters';
import { type Measurement, time } from './support/measure';

/** The sample with most in it, or without the samples a made-up roster of about that size. */
async function largest() {
  const made = rosterOf(Array.from({ length: 100 }, () => [captain(), deckhands()]).flat());
  const found = [];
  for (const { path } of SAMPLES) {
    const bytes = readFileSync(path);
    found.push({ bytes, root: (await readDocument(bytes)).root, label: 'the largest sample roster' });
  }
  const [first] = found.sort((a, b) => asJson(b.root).length - asJson(a.root).length);
  return (
    first ?? { bytes: await zipOf({ 'a.ros': asXml(made) }), root: made, label: 'a large made-up roster' }
  );
}

export default async (): Promise<Measurement[]> => {
  const { bytes, root, label } = await largest();
  const reading = (content) => time(() => readRoster(content), 7);
  const repeated = async (times) =>
    reading(await zipOf({ 'a.ros': asXml({ ...root, forces: Array(times).fill(root.forces).flat() }) }));
  return [
    { work: `read ${label}`, figure: await reading(bytes), unit: 'ms', target: { atMost: 200 } },
    {
      work: 'growth in reading time for a roster ten times that size',
      figure: (await repeated(10)) / (await repeated(1)),
      unit: 'times',
      target: { atMost: 12 },
    },
  ];
};
