import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attachmentsOf } from '#shared/catalogues/attachments';
import * as edits from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import { gamesIn } from '#shared/catalogues/files/games';
import { listSchema } from '#shared/catalogues/list';
import { forcesOnOffer } from '#shared/catalogues/offers';
import { optionsOf } from '#shared/catalogues/options';
import { everyUnit } from '#shared/catalogues/price-list';
import { SEED, tries } from '../support/fuzzing';
import {
  builder,
  entriesIn,
  everything,
  HAS_REAL_DATA,
  REAL_DATA,
  realGame,
  sampleGame,
} from '../support/game-data';
import { IS_RELEASE } from '../support/release';

const factionsOf = (game) => gamesIn(game.files).games[0].factions;
const spent = (costs) => Object.fromEntries(Object.entries(costs).filter(([, value]) => value));
const asText = (value) => JSON.stringify(value, (_, part) => (typeof part === 'function' ? part() : part));

/** Makes one edit of any sort, having first asked what a builder would, so that trials have the chance to leave a trace. */
function step(army, catalogueId, pick) {
  const { game, list } = army;
  const all = everything(army.checked());
  const [force, selection] = [
    pick(all.filter(({ roles }) => roles)),
    pick(all.filter(({ roles }) => !roles)),
  ];
  const addUnit = () => {
    const unit = pick(army.offers(force.id).filter(({ hidden }) => !hidden));
    if (unit?.costs()) army.edit(edits.addSelection, force.id, unit.entry);
  };
  const addForce = () => {
    const offer = pick(forcesOnOffer(game, list, catalogueId, force.id));
    if (offer) army.edit(edits.addForce, { entry: offer.entry, catalogueId, parent: force.id });
  };
  if (!selection) return pick([addUnit, addForce])();
  const { id } = selection;
  const choose = () => {
    const options = entriesIn(army.options(id));
    expect(asText(options)).toBe(asText(entriesIn(optionsOf(game, { ...list }, id))));
    const option = pick(options);
    if (option) army.edit(edits.setCount, id, option.key, pick([0, 1, option.count + 1, 5]));
  };
  const attach = () => {
    const { association, candidates = [] } = pick(attachmentsOf(game, list, id)) ?? {};
    if (candidates.length > 0) army.edit(edits.attach, id, association, [pick(candidates).id]);
  };
  pick([
    ...[addUnit, addUnit, addForce, choose, choose, choose, choose, attach],
    ...[edits.copy, edits.remove, edits.splitOff, edits.move].map((edit) => () => army.edit(edit, id)),
    () => army.edit(edits.setLimit, army.checked().currencies[0].id, pick([500, 2000, undefined])),
  ])();
}

function walk(game, { id }, steps) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: steps * 6 });
  const pick = (items) => items[numbers.pop() % items.length];
  const [army, other] = [builder(game, id), indexGame(game.files)];
  for (let taken = 0; taken < steps; taken++) {
    step(army, id, pick);
    const afresh = evaluate(other, listSchema.parse(JSON.parse(JSON.stringify(army.list))));
    expect(JSON.stringify(army.checked())).toBe(JSON.stringify(afresh));
    const ids = everything(afresh).map((one) => one.id);
    expect([afresh.missing, new Set(ids).size]).toEqual([[], ids.length]);
  }
  return army;
}

/** Each costs what it was offered at, and is in error only for want of a choice or for a reason that the data words. */
function addEveryUnit(game, { id: catalogueId }, seen = new Set()) {
  const faults = [];
  for (const { force, unit } of everyUnit(game, catalogueId)) {
    const costs = unit.costs();
    if (seen.has(unit.entryId)) continue;
    const { list, id } = edits.addSelection(game, force.list, force.id, unit.entry);
    if (unit.hidden || unit.full) continue;
    seen.add(unit.entryId);
    const evaluation = evaluate(game, list);
    expect(spent(everything(evaluation).find((one) => one.id === id).total), unit.name).toEqual(costs);
    const isFair = ({ cause }) =>
      cause.kind === 'message' || (cause.kind === 'tooFew' && cause.of === 'group');
    faults.push(...evaluation.problems.filter((problem) => problem.unit === id && !isFair(problem)));
  }
  expect(faults.map(({ text }) => text)).toEqual([]);
}

const sample = await sampleGame();

test.for(factionsOf(sample))(
  'a random walk of edits to $name agrees with checking from scratch',
  (faction) => {
    expect(everything(walk(sample, faction, tries(100)).checked()).length).toBeGreaterThan(10);
  },
);

test.for(factionsOf(sample))('every unit of $name can be added', (faction) => addEveryUnit(sample, faction));

describe.runIf(HAS_REAL_DATA && IS_RELEASE)('real data', () => {
  const zips = HAS_REAL_DATA ? readdirSync(REAL_DATA).filter((name) => name.endsWith('.zip')) : [];
  test.for(zips)(
    'every unit in %s can be added, and every faction walked',
    { timeout: 900_000 },
    async (zip) => {
      const [{ files }, seen] = [await realGame(zip), new Set()];
      const factions = factionsOf({ files });
      for (const faction of factions) {
        const game = indexGame(files);
        addEveryUnit(game, faction, seen);
        walk(game, faction, Math.ceil(tries(30) / Math.sqrt(factions.length)));
      }
    },
  );
});
