import { expect, test } from 'vitest';
import { changeSchema } from '#shared/app/kinds';
import { readProfiles } from '#shared/app/read-import';
import { importProfiles } from '#shared/armies/tables/army';
import { countingStamps } from '../../support/sheets';

const choices = (...labels) => labels.map((label) => ({ id: label.toLowerCase().replace(' ', '-'), label }));

/** A game that the reader has never heard of. */
const rules = {
  id: 'galleys',
  name: 'Galleys',
  nouns: { profile: ['ship', 'ships'] },
  options: [],
  army: { shape: 'units' },
  profile: {
    fields: () => [
      { id: 'oars', label: 'Oars', type: 'number', min: 1, max: 5, initial: 1 },
      { id: 'ram', label: 'Ram', type: 'number', min: 2, max: 6, initial: 4, suffix: '+' },
      { id: 'decked', label: 'Decked', type: 'toggle', initial: false },
      { id: 'crew', label: 'Crew', type: 'pick', initial: 'raw', choices: choices('Raw', 'Old hands') },
      { id: 'gear', label: 'Gear', type: 'set', initial: [], choices: choices('Corvus', 'Fire pot') },
    ],
  },
};

test('a rule set needs no code to have its tables read', async () => {
  const text = 'Ship,Qty,Oars,Ram,Decked,Crew & gear,Port\nArgo,3,2,3+,yes,old hands fire pot,Iolcus';
  const table = await readProfiles(text, { rules });
  expect(table.profiles).toEqual([
    {
      name: 'Argo',
      count: 3,
      notes: 'Port: Iolcus',
      stats: { oars: 2, ram: 3, decked: true, crew: 'old-hands', gear: ['fire-pot'] },
    },
  ]);
  expect(table.warnings).toEqual(['"Port" is not a stat, so it is kept in the notes.']);
  expect(changeSchema.parse(importProfiles(table, 'Fleet', countingStamps())).put).toMatchObject([
    { kind: 'profile', name: 'Argo', notes: 'Port: Iolcus' },
    { kind: 'army', name: 'Fleet', units: [{ members: [{ count: 3 }] }] },
  ]);
});
