import { expect, onTestFinished, test } from 'vitest';
import { changeSchema } from '#shared/app/kinds';
import { createRecordSet } from '#shared/app/record-set';
import { destroy } from '#shared/armies/bin';
import { addArmy } from '#shared/armies/edits';
import { giveCentimetres } from '#shared/base/lengths';
import { define, MOST } from '#shared/games/home-made/definition';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { ruleSetIn } from '#shared/rules/rule-sets';

const emptyLibrary = () => ({ ...createRecordSet(), newId: () => crypto.randomUUID(), now: () => '' });

test('copies of a rule set with the longest name can be saved, and told apart', () => {
  const library = emptyLibrary();
  const definition = define({ name: 'x'.repeat(MOST.name) });
  for (let copy = 0; copy < 12; copy++)
    library.apply(changeSchema.parse(addRuleSet(definition, library).change));
  expect(new Set(library.all('ruleSet').map(({ name }) => name)).size).toBe(12);
});

test('a card outlives its rule set', () => {
  const library = emptyLibrary();
  const definition = define({
    stats: [{ id: 'grit', name: 'Grit', suffix: '+' }],
    wounds: 'Grit',
    points: 'Grit * 2',
    weaponStats: [{ id: 'reach', name: 'Reach' }],
    specials: [
      { id: 'sly', name: 'Sly', text: 'Goes first.' },
      { id: 'oar', name: 'Oar', kind: 'weapon', values: { reach: 2 } },
    ],
  });
  const { id, change } = addRuleSet(definition, library);
  library.apply(change);
  const members = [{ name: 'Bosun', count: 1, stats: { grit: 4, specials: ['sly', 'oar'] } }];
  library.apply(
    addArmy(id, { name: 'Crew', blurb: '', colour: '#9c2f24', units: [{ members }] }, library).change,
  );
  library.apply(changeSchema.parse(destroy(library.get('ruleSet', id), library)));

  const [{ ruleSet, name, stats, datasheet }] = library.all('profile');
  expect(ruleSetIn(library, ruleSet).profile.card(name, stats, {}, datasheet)).toMatchObject({
    flags: [],
    stats: [{ label: 'Grit', value: '4+' }],
    tables: [{ rows: [['Oar', '2']] }],
    rules: [{ term: 'Sly', text: 'Goes first.' }],
    cost: '8 points',
    tracks: [{ boxes: 4 }],
  });
});

test('centimetres leave a card its boxes, and are not stored when its rule set goes', () => {
  giveCentimetres(() => true);
  onTestFinished(() => giveCentimetres(() => false));
  const library = emptyLibrary();
  const definition = define({ stats: [{ id: 'move', name: 'Move', suffix: '″' }] });
  const { id, change } = addRuleSet(definition, library);
  library.apply(change);
  const members = [{ name: 'Bosun', count: 1, stats: { move: 6, specials: [] } }];
  library.apply(
    addArmy(id, { name: 'Crew', blurb: '', colour: '#9c2f24', units: [{ members }] }, library).change,
  );
  expect(ruleSetIn(library, id).profile.card('Bosun', members[0].stats, {}).stats).toEqual([
    { label: 'Move', value: '6″ (15.2\u00a0cm)' },
  ]);

  library.apply(changeSchema.parse(destroy(library.get('ruleSet', id), library)));
  expect(library.all('profile')[0].datasheet.lines[0].values).toEqual([
    { label: 'Move', value: '6″', number: 6 },
  ]);
});
