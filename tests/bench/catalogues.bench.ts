import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { copy, setAmount, setLimit } from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import { mayBeGameData, readCatalogues } from '#shared/catalogues/files/read';
import { listFromRoster } from '#shared/catalogues/rosters/read';
import { openArchive, unpack } from '#shared/files/archive';
import {
  builder,
  everything,
  HAS_REAL_DATA,
  REAL_DATA,
  realGame,
  sampleGame,
} from '../unit/support/game-data';
import { type Measurement, medianOf, quantile, time, timeOnce } from './support/measure';

/** Milliseconds for each of many edits, with pricing and checking the result: one model more, then one fewer. */
async function editTimes(game, start, runs = 100) {
  const models = everything(evaluate(game, start)).filter(({ type }) => type === 'model');
  const times = [];
  let list = start;
  for (let run = 0; run < runs; run++) {
    const { id, amount } = models[Math.floor(run / 2) % models.length];
    times.push(
      await timeOnce(() => evaluate(game, (list = setAmount(game, list, id, amount + 1 - (run % 2))))),
    );
  }
  return times;
}

async function besideBlueScribe(folder): Promise<Measurement[]> {
  const archive = await openArchive(readFileSync(`${REAL_DATA}40k9-chaos-data.zip`));
  for (const path of [...archive.sizes.keys()].filter(mayBeGameData))
    writeFileSync(join(folder, basename(path)), await unpack(archive, path));
  const roster = `${REAL_DATA}40k9-chaos.rosz`;
  const names = readdirSync(folder);
  const { root } = await readDocument(readFileSync(roster));

  let game, list;
  // Only once, since the peer too is timed from cold. Neither time includes reading the roster.
  const opening = await timeOnce(async () => {
    game = indexGame(
      await readCatalogues(names.map((name) => ({ name, content: readFileSync(join(folder, name)) }))),
    );
    list = listFromRoster(game, root);
    evaluate(game, list);
  });
  const stored = game.files.map((file) => JSON.stringify(file));
  const reopening = await time(() =>
    evaluate(indexGame(stored.map((text) => JSON.parse(text))), { ...list }),
  );
  const edit = quantile(await editTimes(game, list), 0.5);
  const peer = JSON.parse(
    execFileSync(process.execPath, [`${REAL_DATA}../../peers/bluescribe.cjs`, folder, roster, '3'], {
      encoding: 'utf8',
    }),
  );
  const [peerOpening, peerEdit] = [peer.loadMs + peer.checkMs[0], quantile(peer.checkMs, 0.5)];
  return [
    { work: 'BlueScribe: load 40k9-chaos and check its roster', figure: peerOpening, unit: 'ms' },
    {
      work: 'the same here, from the same XML',
      figure: opening,
      unit: 'ms',
      target: { atMost: Math.round(peerOpening / 3) },
    },
    {
      work: 'the same here, from stored data',
      figure: reopening,
      unit: 'ms',
      target: { atMost: Math.round(peerOpening / 3) },
    },
    { work: 'BlueScribe: price and check it again', figure: peerEdit, unit: 'ms' },
    {
      work: 'an edit here, priced and checked, is quicker by',
      figure: peerEdit / edit,
      unit: 'times',
      target: { atLeast: 50 },
    },
  ];
}

/** Every third unit on offer, until the points are spent. */
function filled(game, catalogueId, points) {
  const army = builder(game, catalogueId);
  const { id } = army.checked().currencies[0];
  army.edit(setLimit, id, points);
  const units = army.offers().filter((unit) => !unit.hidden && unit.costs()[id] <= 250);
  for (let at = 0; army.checked().currencies[0].total < points; at += 3)
    army.add(units[at % units.length].name);
  return army;
}

async function growth(army): Promise<Measurement> {
  const cost = (list) => medianOf(3, async () => quantile(await editTimes(army.game, list, 20), 0.5));
  const short = army.list;
  for (const { id } of army.find(army.force).selections)
    for (let more = 0; more < 9; more++) army.edit(copy, id);
  const figure = (await cost(army.list)) / (await cost(short));
  return {
    work: "growth in an edit's time for a list ten times as long",
    figure,
    unit: 'times',
    target: { atMost: 12 },
  };
}

export default async (): Promise<Measurement[]> => {
  if (!HAS_REAL_DATA) return [await growth(filled(await sampleGame(), 'reef-raiders', 1000))];
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-lists-'));
  const beside = await besideBlueScribe(folder).finally(() => rmSync(folder, { recursive: true }));
  let game;
  const reading = await timeOnce(async () => (game = await realGame('40k10-whole.zip')));
  const army = filled(game, game.files.find(({ name }) => name.endsWith('Space Wolves')).id, 2000);
  const afresh = () => void (army.list = { ...army.list });
  return [
    ...beside,
    { work: 'read 40k10-whole.zip', figure: reading, unit: 'ms', target: { atMost: 10_000 } },
    {
      work: 'edit, price and check 2,000 points of Space Wolves, 95th percentile',
      figure: quantile(await editTimes(game, army.list), 0.95),
      unit: 'ms',
      target: { atMost: 20 },
    },
    { work: 'list its units on offer', figure: await time(() => afresh() ?? army.offers()), unit: 'ms' },
    {
      work: 'price all of those that are not hidden',
      figure: await time(() => afresh() ?? army.offers().map((unit) => unit.hidden || unit.costs())),
      unit: 'ms',
    },
    await growth(army),
  ];
};
