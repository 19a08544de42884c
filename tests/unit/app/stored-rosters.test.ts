import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesIn, ownedBy } from '#shared/armies/rosters/reading/lines';
import { flatten, treeBytes, treeSchema } from '#shared/armies/rosters/reading/tree';
import { draftOf } from '../support/imported';
import {
  greyGull,
  NO_SAMPLES,
  pick,
  REPORTED,
  rosterOf,
  SAMPLES,
  statLine,
  weapon,
} from '../support/rosters';

// Stored armies depend on what is pinned here, so never just update a pin.
// - If a tree changes, so does what the migration makes of a format 1 army. See that it still finds every unit.
// - If the lines of an unchanged tree change, stored members lose their lines, with their stats and costs. That needs
//   a new format, whose migration gives the members their new keys.

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** The file that is kept of a roster, and each line that is found in it, with the parts whose cost and weapons it has. */
async function stored(roster) {
  const bytes = treeBytes((await draftOf(roster)).tree);
  const { selections } = treeSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  const lines = selections.flatMap((top, place) =>
    linesIn(top).map((line) => {
      const parts = ownedBy(line).map((each) => flatten(top).indexOf(each));
      return `unit ${place}, key ${line.key}: ${line.count} ${line.name} as ${line.statLine?.name}, with ${parts}`;
    }),
  );
  return { tree: digest(bytes), lines };
}

const lined = (type, name, number = 1, ...selections) =>
  pick(type, name, number, { profiles: [statLine(name)], selections });
const unit = (lines, ...selections) => pick('unit', 'Unit', 1, { profiles: lines.map(statLine), selections });

/** A unit for each way in which figures are guessed. */
const GUESSES = [
  unit(['Spearman'], pick('model', '10 Spearman', 2)),
  unit([], lined('model', 'Lord', 1, lined('mount', 'Horse'))),
  unit([], lined('model', 'Gun'), lined('crew', 'Gunner', 3)),
  unit([], lined('model', 'Rider', 5), lined('crew', 'Driver', 5)),
  lined('model', 'Tank', 1, lined('model', 'Drone', 2)),
  pick('model', 'Pack', 1, { selections: [lined('model', 'Hound', 4)] }),
  unit([], lined('upgrade', 'Wrecker', 1, pick('model', 'Warrior', 6), weapon('Spear', 6))),
  unit(['Chief', 'Biker'], pick('upgrade', 'Chief'), pick('upgrade', 'Biker', 2), weapon('Bomb')),
  unit(['Chief', 'Warden'], pick('model', 'Chief'), pick('upgrade', 'Warden w/ pike', 9)),
  unit(['Chief'], pick('model', 'Chief'), pick('upgrade', 'Levy', 4, { selections: [weapon('Bow', 4)] })),
  unit(['Wall']),
];

test('rosters give the trees and the lines that stored armies name', async () => {
  const files = ['rifle-clash.ros', 'troopers-as-upgrades.ros'].map((name) => readFileSync(REPORTED + name));
  expect(await Promise.all([greyGull(), rosterOf(GUESSES), ...files].map(stored))).toMatchInlineSnapshot(`
    [
      {
        "lines": [
          "unit 1, key 0: 1 Captain as Captain, with 0,1",
          "unit 2, key 1: 1 Bosun as Bosun, with 1,2,3",
          "unit 2, key 4: 9 Deckhand as Deckhand, with 4,5",
        ],
        "tree": "3eb07b969b69",
      },
      {
        "lines": [
          "unit 0, key 1: 20 Spearman as Spearman, with 1",
          "unit 1, key 1: 1 Lord as Lord, with 1,2",
          "unit 2, key 1: 1 Gun as Gun, with 1",
          "unit 2, key 2: 3 Gunner as Gunner, with 2",
          "unit 3, key 1: 5 Rider as Rider, with 1",
          "unit 4, key 0: 1 Tank as Tank, with 0",
          "unit 4, key 1: 2 Drone as Drone, with 1",
          "unit 5, key 1: 4 Hound as Hound, with 1",
          "unit 6, key 2: 6 Wrecker as Wrecker, with 1,2,3",
          "unit 7, key 1: 1 Chief as Chief, with 1",
          "unit 7, key 2: 2 Biker as Biker, with 2",
          "unit 8, key 1: 1 Chief as Chief, with 1",
          "unit 8, key 2: 9 Warden as Warden, with 2",
          "unit 9, key 1: 5 Chief as Chief, with 1,2,3",
          "unit 10, key 0: 1 Unit as Wall, with 0",
        ],
        "tree": "05af75f4040b",
      },
      {
        "lines": [
          "unit 0, key 1: 4 Trooper as Trooper, with 1,2,3,4",
          "unit 0, key 5: 1 Sergeant as Sergeant, with 5,6",
          "unit 1, key 1: 4 Trooper as Trooper, with 1,2,3,4",
          "unit 1, key 5: 1 Sergeant as Sergeant, with 5,6",
          "unit 2, key 0: 1 Guardian as Guardian, with 0,1",
          "unit 3, key 0: 1 Inner Scout as Inner Scout, with 0",
          "unit 4, key 0: 1 Deep Walker as Deep Walker, with 0",
        ],
        "tree": "9f12a23a5f26",
      },
      {
        "lines": [
          "unit 0, key 1: 10 Warden as Warden, with 1,2,3",
        ],
        "tree": "dc0ece5d6e4d",
      },
    ]
  `);
});

test('and so do the sample rosters', async ({ skip }) => {
  skip(SAMPLES.length === 0, NO_SAMPLES);
  const pins = [];
  for (const { file, path } of SAMPLES) {
    const { tree, lines } = await stored(readFileSync(path));
    pins.push(`${file}: tree ${tree}, lines ${digest(lines.join())}`);
  }
  expect(pins).toMatchInlineSnapshot(`
    [
      "bs114-test.ros: tree b8cc9de3418f, lines e3b0c44298fc",
      "bs115-40k7.ros: tree 7c87f6d6ccc6, lines ed6c55582e79",
      "bs200-test.ros: tree a34b98f0d2db, lines e3b0c44298fc",
      "bs201-40k8.ros: tree 9f7fe74d1374, lines d455b7d44017",
      "40k8-nested.rosz: tree 61944d9216f4, lines 3146947966e3",
      "40k8-notzipped.rosz: tree f3cfe4bad6e3, lines c4af23c4c04a",
      "40k9-notes.rosz: tree 49605365a790, lines ca8adeb4e8a2",
      "40k9-stale-total.rosz: tree 47d7351fd5cc, lines d12ee8df1cf8",
      "40k9-empty.rosz: tree 0ef56d57e9de, lines e3b0c44298fc",
      "40k9-bikes-nomodels.rosz: tree 22045d670364, lines 21a9051db678",
      "40k10-votann.rosz: tree 0ec0fde0d2d6, lines deefd4db199e",
      "aos3-slaanesh.rosz: tree fc24a9b4c724, lines 278d62acece6",
      "kt2021-orks.rosz: tree a13609761495, lines 4efb01525734",
      "kt2018-customnames.ros: tree a443520cd8c1, lines b99edf0230eb",
      "mesbg-mordor.ros: tree 79ab9a6f04b0, lines 8a21accc10e0",
      "deadzone.ros: tree 94b015cc9524, lines e27c8c5b2c1c",
      "nr-aos4-khorne.rosz: tree e13babcfc2ee, lines b9381365f942",
      "nr-hh3-allcomers.rosz: tree b76ed6e35bbd, lines fa3f5a00a6a0",
      "nr-oldworld.json: tree df000f0017a2, lines a6ac7ac0a678",
    ]
  `);
});
