import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as edits from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import { readCatalogues } from '#shared/catalogues/files/read';
import { forcesOnOffer, unitsOnOffer } from '#shared/catalogues/offers';
import { optionsOf } from '#shared/catalogues/options';

/** Our own game, Tidewrack, whose factions are `harbour-watch` and `reef-raiders`. */
export const SAMPLE_GAME = resolve('shared/catalogues/sample');

export const sampleFiles = () =>
  readdirSync(SAMPLE_GAME)
    .filter((name) => /\.(gst|cat)$/.test(name))
    .map((name) => ({ name, content: readFileSync(`${SAMPLE_GAME}/${name}`, 'utf8') }));

/** `change` may rewrite the text of each file, as a later release of the data would. */
export async function sampleGame(change = (text) => text) {
  return indexGame(
    await readCatalogues(sampleFiles().map(({ name, content }) => ({ name, content: change(content) }))),
  );
}

export const REAL_DATA = `${resolve('../shared/samples/catalogues')}/`;
export const HAS_REAL_DATA = existsSync(`${REAL_DATA}expected.json`);

export async function realGame(zip) {
  return indexGame(await readCatalogues([{ name: zip, content: readFileSync(REAL_DATA + zip) }]));
}

/** Every force and selection in something, parents first. */
export function everything({ selections = [], forces = [] }) {
  return [...selections, ...forces].flatMap((one) => [one, ...everything(one)]);
}

export const entriesIn = (options) => options.flatMap((one) => (one.options ? entriesIn(one.options) : one));

/** A list with one force, to be built up by the names that a player sees. */
export function builder(game, catalogueId, forceName?) {
  const empty = edits.newList(game);
  const forces = forcesOnOffer(game, empty, catalogueId);
  const { entry } = forces.find(({ name }) => name === forceName) ?? forces[0];
  const { list, id: force } = edits.addForce(game, empty, { entry, catalogueId });
  const army = {
    game,
    list,
    force,
    /** Makes any edit, and gives the id of what it added. */
    edit(edit, ...args) {
      const result = edit(game, army.list, ...args);
      army.list = result.list ?? result;
      return result.id;
    },
    offers: (within = force) => unitsOnOffer(game, army.list, within).flatMap(({ units }) => units),
    offer: (name, within = force) => army.offers(within).find((unit) => unit.name === name),
    add: (name, within = force) => army.edit(edits.addSelection, within, army.offer(name, within).entry),
    options: (id) => optionsOf(game, army.list, id),
    option: (id, name) => entriesIn(army.options(id)).find((option) => option.name === name),
    set: (id, name, count = 1) => army.edit(edits.setCount, id, army.option(id, name).key, count),
    checked: () => evaluate(game, army.list),
    find: (idOrName) =>
      everything(army.checked()).find(({ id, name }) => id === idOrName || name === idOrName),
    problems: () => army.checked().problems.map(({ text }) => text),
    totals: () => Object.fromEntries(army.checked().currencies.map(({ name, total }) => [name, total])),
  };
  return army;
}
