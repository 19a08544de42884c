import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readImport, readProfiles } from '#shared/app/read-import';

const FOLDER = new URL('../../../fixtures/text-lists/', import.meta.url);
const isList = async (text) => expect((await readImport(text)).kind).toBe('list');

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith('.txt')))(
  '%s is taken for an army list',
  (file) => {
    const text = readFileSync(new URL(file, FOLDER), 'utf8');
    test.each([
      ['as it is', text],
      ['with its last line cut off', text.trimEnd().replace(/\n.*$/, '')],
      ['with no bullets or indentation', text.replace(/^[ •◦-]+/gm, '')],
      [
        'in a chat',
        `my list for Sunday, fully painted!\r\n${text.replace(/[•◦]/g, '*').replace(/ /g, '\xa0')}`,
      ],
    ])('%s', (_, list) => isList(list));
    test('where profiles are wanted', () =>
      expect(readProfiles(text)).rejects.toThrow('not a table of profiles'));
  },
);

test.each([
  '++ Patrol (Coast) [14 PL, 275pts] ++\n\n+ HQ +\n\nLamplighter [5 PL, 95pts]: Pistol\nWardens [9 PL, 180pts]',
  'Hill Clans [500 pts]\n++ Core Units [260 pts] ++\n20 Shieldbearers [260 pts]\n- Shields',
  'Lamplighter - 95pts\n10 Wardens - 180pts\nDredger - 640 pts',
])('so is %j', isList);

test.each([
  'Hoplites (24)\nPeltasts (12)\nZulus (200)',
  'Name,Qty,Points\nWardens,10,180 pts\nLamplighter,1,95 pts',
  'Qty,Unit\n10,Wardens (180 pts)\n1,Lamplighter (95 pts)',
  'Wardens;10;180 pts\nLamplighter;1;95 pts',
  '| Unit | Cost |\n|---|---|\n| Wardens | 180pts |\n| Lamplighter | 95pts |',
  '10x Wardens (180 pts) - painted\n1x Lamplighter (95 pts) - primed',
  '10x Wardens (180 pts): painted\n1x Lamplighter (95 pts): on sprue',
  'Coast (2,000 points)\n- 10 Wardens\n- 3 Gull Riders\nHill Clans (1500 pts)\n- 20 Shieldbearers',
  '12x Hoplites (1998)\n8x Peltasts (2005)',
  'Warlord\nWizard\nTroll',
])('%j is a collection', async (list) => expect((await readImport(list)).kind).toBe('collection'));
