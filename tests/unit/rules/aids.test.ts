import { expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { deckOf } from '#shared/print/deck';
import { subjectOf } from '#shared/print/subject';
import { pieceSchema } from '#shared/rules/pieces';
import { RIFLE } from '../support/army-games';
import { setupOf } from '../support/script';

function aidsOf(id, values = {}, sides = []) {
  const { options, sides: forces } = setupOf(ruleSet(id), sides, values);
  return Object.fromEntries(
    ruleSet(id)
      .aids(options, forces)
      .map((aid) => [aid.id, aid.pieces ?? aid.forms]),
  );
}
const bands = (ruler) => ruler.bands.map(({ upTo, label }) => `${upTo} ${label}`);
const count = (pieces, text) =>
  pieces.filter((piece) => piece.text === text || piece.caption === text).length;

test('SKIRMASH has a counter for each figure, lettered as its card is', () => {
  const side = [
    { name: 'Orc', count: 2, manoeuvre: 2, combat: 4, stamina: 5 },
    { name: 'Imp', stamina: 1 },
  ];
  const { counters } = aidsOf('skirmash', {}, [side]);
  expect(counters.map(({ name, boxes }) => [name, boxes])).toEqual([
    ['Orc A', 5],
    ['Orc B', 5],
    ['Imp', 1],
  ]);
  expect(counters[0].stats.map(({ label, value }) => label + value)).toEqual(['M2', 'C4', 'S5']);
  expect(aidsOf('skirmash', { fixedWounds: true }, [side]).counters.map(({ boxes }) => boxes)).toEqual([
    3, 3, 3,
  ]);

  const { options, sides } = setupOf(ruleSet('skirmash'), [side]);
  const [army] = subjectOf('', sides, { ruleSet: ruleSet('skirmash'), options, houseRules: null }).armies;
  expect(deckOf(army, false).map(({ face, tag = '' }) => `${face.name} ${tag}`.trim())).toEqual([
    'Orc A',
    'Orc B',
    'Imp',
  ]);
  expect(deckOf(army, true)[0].face.tracks.map(({ label }) => label)).toEqual(['Wounds A', 'Wounds B']);
});

test("SKIRMASH's tokens follow the house rules", () => {
  const kinds = (values) =>
    ['round', 'for the bag', 'to act'].map((kind) =>
      count(aidsOf('skirmash', values, [[{ count: 3 }], [{ count: 4 }]]).tokens, kind),
    );
  expect(kinds({})).toEqual([4, 0, 0]);
  expect(kinds({ rounds: 6, activation: 'draw' })).toEqual([6, 7, 0]);
  expect(kinds({ activation: 'd20' })).toEqual([4, 0, 7]);
});

test("Featherstone's rulers and discs follow the house rules", () => {
  const musket = (values) => bands(aidsOf('horse-and-musket', values).rulers[0]);
  expect(musket({})).toEqual(['6 1 off each die', '12 2 off each die', '18 3 off each die']);
  expect(musket({ musketMedium: 4, musketLong: 20 })).toEqual(['6 1 off each die', '20 3 off each die']);
  expect(bands(aidsOf('hundred-years-war').rulers[0])[0]).toBe('6 Hits on 3+, saves on 4+');

  const discs = (values) => aidsOf('modern', values).discs;
  expect(discs().map(({ text, caption }) => `${text} ${caption}`)).toEqual([
    '3″ Mortar, Light gun',
    '4″ Heavy gun',
  ]);
  expect(bands(discs({ heavyGunDisc: 12 })[1])).toEqual(['6 Heavy gun']);
  expect(aidsOf('ancients').discs).toBeUndefined();
});

test('there is a fire marker for every unit, and a space for its orders in every turn of the day', () => {
  const { markers, orders } = aidsOf('modern', { dayTurns: 6 }, [[{}, {}], [{}]]);
  expect(markers.map(({ text }) => text)).toEqual(['1', '2', '3']);
  expect(orders.map(({ title, head, rows }) => [title, head.at(-1), rows.length])).toEqual([
    ['Orders: Red', 'Turn 4', 2],
    ['Orders: Red', 'Turn 6', 2],
    ['Orders: Blue', 'Turn 4', 1],
    ['Orders: Blue', 'Turn 6', 1],
  ]);
  expect(aidsOf('horse-and-musket').markers).toBeUndefined();
});

test("Para Bellum's aids are those of the force", () => {
  const force = [
    { hq: true, command: 5, equipment: [{ ...RIFLE, name: 'Pistol', range: 8 }] },
    { equipment: [RIFLE] },
  ];
  const { tokens, rulers } = aidsOf('para-bellum', { coherency: 3 }, [force]);
  expect([count(tokens, 'CP'), count(tokens, 'Activated')]).toEqual([5, 2]);
  expect(rulers.map(bands)).toEqual([
    ['8 Pistol', '24 Rifle'],
    ['1 Close combat', '3 Coherency'],
  ]);
});

test.each(RULE_SETS.filter(({ aids }) => aids))(
  "$name's pieces can be printed at the limits of its numbers",
  (rules) => {
    for (const limit of ['initial', 'min', 'max']) {
      const numbers = rules.options.filter(({ type }) => type === 'number');
      const options = withInitials(
        rules.options,
        Object.fromEntries(numbers.map((option) => [option.id, option[limit]])),
      );
      for (const { pieces } of rules.aids(options, []).filter((aid) => aid.pieces)) {
        expect(pieceSchema.array().min(1).parse(pieces)).toEqual(pieces);
      }
    }
  },
);
