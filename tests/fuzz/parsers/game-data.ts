import fc from 'fast-check';
import { expect } from 'vitest';
import { newListArmy } from '#shared/armies/lists/edits';
import { addSelection, setCount } from '#shared/catalogues/edits';
import { evaluate } from '#shared/catalogues/evaluate';
import { gameDataIn } from '#shared/catalogues/library/load';
import { factionsOf } from '#shared/catalogues/library/records';
import { optionsOf } from '#shared/catalogues/options';
import { everyUnit } from '#shared/catalogues/price-list';
import { rosterText } from '#shared/catalogues/rosters/write';
import { xmlTree } from '#shared/files/xml';
import { memoryLibrary } from '../../unit/support/armies';
import { addFiles } from '../../unit/support/catalogue-files';
import { mistyped, spoilt } from '../../unit/support/fuzzing';
import { entriesIn, sampleFiles } from '../../unit/support/game-data';
import { expectUsable } from './usable';

const FILES = Object.fromEntries(sampleFiles().map(({ name, content }) => [name, content]));
const ALL = Object.values(FILES).join('');
const IDS = [...ALL.matchAll(/ id="([^"]*)"/g)].map(([, id]) => id);

const words = (text) => fc.constantFrom(...text.split(' '));
const id = fc.constantFrom(...IDS, '', '__proto__', 'constructor');
const number = words('0 1 2 -1 0.5 100 9999 1e9 1e308 -1e308 x');
const scope = fc.oneof(
  words('self parent force roster ancestor root-entry unit model primary-catalogue'),
  id,
);
const field = fc.oneof(words('selections forces associations pts limit::pts hidden name category error'), id);
const sum = 'increment decrement multiply divide modulo power exponent triangular floor ceil';
const change = words(`set add remove set-primary append replace ${sum} cumulative-add cumulative-power`);
const comparison = words('atLeast atMost equalTo lessThan instanceOf notInstanceOf before');

/** Links and logic that any entry might be given, so that entries come to hold, hide and price one another. */
const element = (name, attributes, inside = fc.constant('')) =>
  fc.tuple(fc.record(attributes), inside).map(([values, inner]) => {
    const written = Object.entries(values).map(([key, value]) => ` ${key}="${value}"`);
    const list = name.replace(/y$/, 'ie');
    return `<${list}s><${name}${written.join('')}>${inner}</${name}></${list}s>`;
  });
const query = { scope, field, value: number, childId: id, percentValue: fc.boolean() };
const when = fc.oneof(
  fc.constant(''),
  element('condition', { type: comparison, ...query }),
  element('repeat', { repeats: number, ...query }),
);
const limit = element('constraint', { id, type: words('min max'), scope, field, value: number });
const affects = words(' self.entries.recursive profiles.Model forces associations.profiles');
const addition = fc.oneof(
  limit,
  element('modifier', { type: change, field, value: fc.oneof(number, id) }, when),
  element('modifier', { type: change, field, value: number, scope, affects }, when),
  element('entryLink', { id, targetId: id }, fc.oneof(fc.constant(''), limit)),
  element('infoLink', { id, targetId: id }),
  element('cost', { typeId: words('pts x'), value: number }),
);

const place = fc.noBias(fc.nat());
function replaced(text, pattern, at, put) {
  const found = [...text.matchAll(pattern)];
  const { index, 0: old } = found[at % found.length];
  return text.slice(0, index) + put + text.slice(index + old.length);
}
const edit = fc.oneof(
  fc.tuple(fc.constant(/(?<=<(?:selectionEntry(?:Group)?|forceEntry) [^>]*[^/]>)/g), place, addition),
  fc.tuple(fc.constant(/(?<=(?:Id| id|field|scope)=")[^"]*/g), place, id),
  fc.tuple(fc.constant(/(?<=(?:value|repeats|min|max|Amount)=")[^"]*/g), place, number),
);

function spoilings(name) {
  const text = FILES[name];
  const isList = (tag, attributes) => tag.endsWith('s') && Object.keys(attributes).length === 0;
  const json = xmlTree(text, { isList, what: 'game data', remedy: '', mostValues: 1e6 });
  const rewired = fc
    .array(edit, { minLength: 1, maxLength: 25, size: 'max' })
    .map((edits) => edits.reduce((now, each) => replaced(now, ...each), text));
  const broken = spoilt([text], [...'<>"&/']).map((bytes) => new TextDecoder().decode(bytes));
  return fc
    .oneof({ weight: 6, arbitrary: rewired }, mistyped([json]), broken)
    .map((content) => ({ [name]: content }));
}

export const gameData = {
  inputs: fc.tuple(fc.oneof(...Object.keys(FILES).map(spoilings)), fc.array(place, { minLength: 8 })),
  async holds([spoiltFile, picks]) {
    const made = memoryLibrary();
    const edition = await addFiles(made, { ...FILES, ...spoiltFile });
    for (const faction of factionsOf(edition)) {
      const game = gameDataIn(made.library, edition, [faction.id]);
      const units = everyUnit(game, faction.id);
      if (units.length === 0) continue;
      const { force } = units[0];
      let { list } = force;
      for (const pick of picks.slice(0, 4)) {
        const { unit } = units[pick % units.length];
        if (units[pick % units.length].force !== force) continue;
        const added = addSelection(game, list, force.id, unit.entry);
        const options = entriesIn(optionsOf(game, added.list, added.id));
        const option = options[pick % options.length];
        list = option ? setCount(game, added.list, added.id, option.key, pick % 4) : added.list;
      }
      expect(evaluate(game, list).currencies.filter(({ total }) => !Number.isFinite(total))).toEqual([]);
      expect(rosterText(game, list, 'Ours')).not.toMatch(/NaN|undefined|Infinity/);
      const army = { name: 'Ours', colour: '#aa0000', edition, game, choices: list };
      expectUsable(made.library.get('army', made.apply(newListArmy(army, made.library))), made.library);
    }
  },
};
