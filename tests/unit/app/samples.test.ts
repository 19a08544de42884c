import { expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { removeSamples } from '#shared/app/samples';
import { addArmy } from '#shared/armies/edits';
import { sampleCollection } from '#shared/collection/sample';
import { STAGES } from '#shared/collection/stages';

function withEverySample() {
  let ids = 0;
  const records = createRecordSet([]);
  const library = { ...records, newId: () => `id-${ids++}`, now: () => '2026-03-01T10:00:00Z' };
  for (const rules of RULE_SETS) {
    for (const sample of rules.samples) library.apply(addArmy(rules.id, sample, library).change);
  }
  library.apply(sampleCollection(STAGES.initial, library));
  return library;
}

test('every sample can be removed again', () => {
  const library = withEverySample();
  expect(library.all('army').length).toBeGreaterThan(8);
  library.apply(removeSamples(library));
  expect(['army', 'profile', 'entry'].flatMap((kind) => library.all(kind))).toEqual([]);
});

test('an army with a changed profile stays, and so does an entry of the user’s that is tagged “sample”', () => {
  const library = withEverySample();
  const [[army], [profile], [entry]] = ['army', 'profile', 'entry'].map((kind) => library.all(kind));
  library.apply({
    put: [
      { ...profile, name: 'Ironhand' },
      { ...entry, name: 'Free sprue' },
    ],
    remove: [],
  });
  library.apply(removeSamples(library));
  expect(library.all('army')).toEqual([army]);
  expect(library.all('profile')).toHaveLength(army.units.length);
  expect(library.all('entry').map(({ name }) => name)).toEqual(['Free sprue']);
});
