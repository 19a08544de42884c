import type { Change } from '../records/changes';
import type { Stamps } from '../records/records';
import { newEntry } from './edits';
import type { Entry } from './entry';
import { broughtTo, plus } from './painting';
import type { Stage } from './stages';

type Line = [
  name: string,
  figures: number,
  painted: number,
  price: number,
  monthsAgo: number,
  more?: Partial<Entry>,
];

/** The makers are invented. */
const ARMIES: [Partial<Entry>, Line[]][] = [
  [
    { army: 'French', period: 'Napoleonic', scale: '28mm', maker: 'Old Guard Castings', location: 'Box 1' },
    [
      [
        'French line infantry',
        24,
        8,
        26,
        9,
        { basing: '4 to a 40 mm square', recipe: 'Coats: dark blue, then a black wash.\nFacings: scarlet.' },
      ],
      ['Voltigeurs', 12, 12, 15, 11, { tags: ['skirmishers'] }],
      ['Chasseurs à cheval', 12, 0, 32, 3],
      ['Foot artillery crew', 5, 5, 14.5, 7],
      ['Cuirassiers', 12, 0, 34, 0, { ownership: 'ordered', location: undefined }],
    ],
  ],
  [
    { army: 'British', period: 'Napoleonic', scale: '28mm', maker: 'Old Guard Castings', location: 'Box 2' },
    [
      ['Highlanders', 24, 24, 28, 12, { notes: 'The tartan took a month.' }],
      ['95th Rifles', 10, 6, 13, 5, { tags: ['skirmishers'] }],
      ['Light dragoons', 8, 0, 24, 2],
    ],
  ],
  [
    { army: 'Roman', period: 'Ancient', scale: '15mm', maker: 'Milestone Figures', location: 'Shelf' },
    [
      ['Legionaries', 48, 48, 22, 10],
      ['Auxiliary archers', 16, 4, 8.5, 6, { tags: ['skirmishers'] }],
      ['War elephant', 1, 0, 7, 0, { ownership: 'wished', location: undefined, bought: undefined }],
    ],
  ],
  [
    { army: 'Arena', period: 'Fantasy', scale: '32mm', maker: 'Barrow & Tor', location: 'Cabinet' },
    [
      ['Ogre champion', 1, 1, 12, 4, { tags: ['character'] }],
      ['Skeleton warriors', 20, 10, 18, 8],
      ['Hedge wizard', 1, 0, 6.5, 1, { tags: ['character'] }],
    ],
  ],
];

const TAG = 'sample';
const NAMES = new Set(ARMIES.flatMap(([, lines]) => lines.map(([name]) => name)));

export function isSampleEntry({ name, tags }: Entry): boolean {
  return NAMES.has(name) && !!tags?.includes(TAG);
}

/** A small collection to try things on, dated back from today. Every entry is tagged `sample`. */
export function sampleCollection(stages: readonly Stage[], stamps: Stamps): Change {
  const [year, month] = stamps.now().split('-').map(Number);
  const ago = (months: number): string =>
    new Date(Date.UTC(year!, month! - 1 - months)).toISOString().slice(0, 10);
  const finished = stages.find((stage) => stage.painted) ?? stages.at(-1)!;
  const underWay = stages.findLast((stage) => !stage.painted) ?? stages[0]!;
  const put = ARMIES.flatMap(([common, lines]) =>
    lines.map(([name, figures, painted, price, monthsAgo, more]): Entry => {
      const done = broughtTo(
        newEntry(name, painted, stages, stamps),
        finished.id,
        ago(Math.floor(monthsAgo / 2)),
        stages,
      );
      const begun = painted > 0 ? Math.floor((figures - painted) / 2) : 0;
      const counts = plus(plus(done.counts, underWay.id, begun), stages[0]!.id, figures - painted - begun);
      const tags = [TAG, ...(more?.tags ?? [])];
      return { ...done, counts, price, bought: ago(monthsAgo), ...common, ...more, tags };
    }),
  );
  return { label: 'Add the sample collection', put, remove: [] };
}
