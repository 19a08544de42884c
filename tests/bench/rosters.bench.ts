import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { withLibrary } from '../../src-main/cli/with-library';
import {
  asJson,
  asXml,
  captain,
  deckhands,
  greyGull,
  rosterOf,
  SAMPLES,
  zipOf,
} from '../unit/support/rosters';
import { heapOf, withApp, withFolder } from './support/browser';
import { timeLaunch } from './support/launch';
import { type Measurement, medianOf, time } from './support/measure';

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

/** 500 armies of the samples, or of made-up rosters. Each has files of its own, as if no two lists were alike. */
async function stockRosters(folder: string) {
  const made = greyGull(Array.from({ length: 6 }, () => [captain(), deckhands()]).flat());
  const contents = SAMPLES.length > 0 ? SAMPLES.map(({ path }) => readFileSync(path)) : [asJson(made)];
  const drafts = await Promise.all(contents.map((content) => readRoster(content)));
  await withLibrary(folder, async (library) => {
    for (let count = 0; count < 500; count++) {
      const draft = drafts[count % drafts.length];
      const tree = {
        ...draft.tree,
        selections: draft.tree.selections.map((top) => ({ ...top, id: top.id + count })),
      };
      const kept = await keepRoster({ ...draft, tree, name: `${draft.name} ${count}` }, library.keep);
      await library.apply(importRoster(kept, { colour: '#aa0000' }, library).change);
    }
  });
}

const manyRosters = (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const [empty, full] = [join(folder, 'empty'), join(folder, 'full')];
    await stockRosters(full);
    // In turn, so that a busy moment falls on both.
    const launch = await medianOf(5, async () => (await timeLaunch(full)) / (await timeLaunch(empty)));
    const [elements, heap] = await withApp(full, async (page) => {
      await page.evaluate(() => (location.hash = '#/armies'));
      await page
        .getByText(/figures? · \d/)
        .first()
        .waitFor();
      return [await page.locator('*').count(), await heapOf(page)];
    });
    return [
      {
        work: "launch with 500 rosters, beside an empty library's",
        figure: launch,
        unit: 'times',
        target: { atMost: 1.5 },
      },
      { work: 'heap with the list of 500 rosters open', figure: heap, unit: 'MB', target: { atMost: 50 } },
      { work: 'elements in that window', figure: elements, unit: 'elements', target: { atMost: 6000 } },
    ];
  });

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
    ...(await manyRosters()),
  ];
};
