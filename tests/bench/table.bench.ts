import { join } from 'node:path';
import { withInitials } from '#shared/base/fields';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { onTable } from '#shared/games/skirmash/table/setting';
import { piece } from '#shared/table/layouts/pieces';
import { TERRAIN_KINDS } from '#shared/table/terrain';
import { candidatesFor } from '#shared/tracker/line-ups';
import { newGame } from '#shared/tracker/stored-games';
import { openStore } from '../../src-main/store/store';
import { tablePage } from '../e2e/pages/table';
import { countingStamps } from '../unit/support/stored-game';
import { withApp, withFolder } from './support/browser';
import { type Measurement, quantile } from './support/measure';

const SIZES = { wood: [3.4, 2.8], hedge: [3, 0.6], wall: [3, 0.4], building: [2, 1.5], hill: [3.4, 2.8] };
const MOVES = 400;

/** Six of each kind, in five rows. */
const terrain = Array.from({ length: 30 }, (_, index) => {
  const kind = TERRAIN_KINDS[index % 5];
  return piece(kind, 2 + (index % 6) * 4, 5 + Math.floor(index / 6) * 3.5, ...SIZES[kind], (index % 3) * 15);
});

async function storeGame(library) {
  const sides = candidatesFor(skirmash, { all: () => [] })
    .slice(0, 2)
    .map(({ force }) => ({ ...force, units: [...force.units, ...force.units] }));
  const plain = { options: withInitials(skirmash.options), houseRules: null, sides, scenario: {} };
  const setup = onTable(plain, {
    board: { width: 24, depth: 24, terrain },
    places: {},
    players: ['person', 'person'],
  });
  const { id, change } = newGame(skirmash, setup, 1, countingStamps());
  const store = await openStore(library);
  await store.apply(change, (await store.read()).revision);
  await store.close();
  return id;
}

/**
 * Drags a figure with 15 actions to and fro across the table: into contact, into buildings, and out of reach. Gives
 * the milliseconds that each frame took in which it moved. Idle frames would flatter the figure.
 */
async function dragFrames(page, id) {
  const table = tablePage(page);
  await page.evaluate((hash) => (location.hash = hash), `#/play/${id}`);
  await table.type('1', '6');
  await table.press('m');
  await table.type('66666');
  await table.counter('M').hover();
  await page.mouse.down();
  const places = Array.from({ length: MOVES }, (_, move) => [
    12 + 11 * Math.sin(move / 23),
    11 - 9 * Math.cos(move / 37),
  ]);
  const [[left, top], [right]] = [await table.pixelsOf([0, 0]), await table.pixelsOf([1, 0])];
  const frames = await page.evaluateHandle(() => {
    const lengths = [];
    let [moved, begun] = [false, null];
    addEventListener('pointermove', () => (moved = true));
    requestAnimationFrame(function note(time) {
      if (begun !== null) lengths.push(time - begun);
      [moved, begun] = [false, moved ? time : null];
      requestAnimationFrame(note);
    });
    return lengths;
  });
  for (const [x, y] of places) await page.mouse.move(left + x * (right - left), top + y * (right - left));
  const lengths = await frames.jsonValue();
  await table.prompt.getByRole('button', { name: 'Move there' }).waitFor();
  return lengths;
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const library = join(folder, 'library');
    const id = await storeGame(library);
    const frames = await withApp(library, (page) => dragFrames(page, id));
    const work = 'a frame while dragging, ten a side among thirty pieces';
    return [
      { work: `${work}, median`, figure: quantile(frames, 0.5), unit: 'ms' },
      {
        work: 'the same, 95th percentile',
        figure: quantile(frames, 0.95),
        unit: 'ms',
        target: { atMost: 33 },
      },
    ];
  });
