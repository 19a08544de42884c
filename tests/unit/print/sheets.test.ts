import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { abilitiesIn, allUnitsOf, datasheetsIn } from '#shared/armies/glossary';
import { html } from '#shared/files/html';
import { printJobSchema } from '#shared/print/job';
import { findSubject } from '#shared/print/library-subjects';
import { armyPage } from '#shared/print/phone/army-page';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { imported } from '../support/imported';
import { settingsWith } from '../support/printing';
import { sampled } from '../support/release';
import { pick, rosterOf, SAMPLES } from '../support/rosters';
import { seaRaiders } from '../support/sea-raiders';

async function printing(roster = seaRaiders()) {
  const made = await imported(roster);
  const subject = () => findSubject(made.library, { kind: 'army', id: made.army().id }).subject(null);
  const job = (id) =>
    printJobSchema.parse(jobFor(subject(), id, { settings: settingsWith(), copies: () => 1 }));
  return { ...made, subject, job, blocks: (id) => job(id).content.documents[0].blocks };
}

test('a roster sheet has the units in order, one table of stat lines and one of weapons', async () => {
  const blocks = (await printing()).blocks('roster');
  const [units, stats, weapons, ...others] = blocks.filter(({ type }) => type === 'table');
  expect(blocks[0].text).toContain('Weather: Squalls');
  expect(units.rows).toEqual([
    ['Captain', '1', 'Cutlass, Pistol', '60 pts'],
    ['Deckhands', '10', '10 × Cutlass, 10 × Pistol', '80 pts'],
  ]);
  expect(stats.rows.map(([name]) => name)).toEqual(['Captain', 'Deckhand']);
  expect([weapons.head, ...weapons.rows]).toEqual([
    ['Weapon', 'Range', 'Dice', 'Aim/Brawl', 'Abilities'],
    ['Pistol', '12"', '1', '5+', 'Smoky 2'],
    ['Cutlass (Captain)', 'Melee', '4', '4+', ''],
    ['Cutlass (Deckhands)', 'Melee', '2', '4+', ''],
  ]);
  expect(others).toEqual([]);
});

test("a warning about the army is under a heading that says so, and in no unit's row", async () => {
  const [heading, warning, ...rest] = (await printing(seaRaiders(100))).blocks('roster');
  expect([heading.text, warning.type]).toEqual(['Warnings about this army', 'warning']);
  expect(JSON.stringify(rest)).not.toContain(warning.text);
});

test("the phase sheet takes the place of the tracker's own reference, by either name", async () => {
  const { subject, blocks } = await printing();
  expect(printablesOf(subject()).map(({ id }) => id)).not.toContain('reference');
  expect(blocks('reference')).toEqual(blocks('phases'));
  expect(blocks('phases').slice(2, 4)).toMatchObject([
    { type: 'heading', text: 'Orders phase' },
    { name: 'Grog', holders: 'Captain', onceAGame: true },
  ]);
});

test('where there is nothing to print, the reason is given', async () => {
  const { job, put, army, library } = await printing(rosterOf([pick('model', 'Cook')]));
  expect(() => job('phases')).toThrow('There are no abilities to list');
  expect(() => job('labels')).toThrow('none of this army’s units is linked');
  const units = army().units.map((unit) => ({ ...unit, links: [{ entryId: 'Tank', count: 1 }] }));
  put({ ...army(), units }, { ...library.get('entry', 'Tank'), ownership: 'ordered' });
  expect(() => job('labels')).toThrow('marked as on order');
});

test("in the file for a phone, a user's text stays text", async () => {
  const { put, army, subject } = await printing();
  const name = '</title><img src=x onerror=alert(1)>';
  put({ ...army(), name, notes: name, units: army().units.map((unit) => ({ ...unit, name })) });
  const page = await armyPage(subject());
  expect(page).not.toMatch(/<img|<b>one/);
  expect(page).toContain('heal &#60;b&#62;one');
});

test('the file for a phone has one copy made of a photo, and never the photo itself', async () => {
  const whole = (await printing()).subject();
  const [photo, asked] = [{ url: '/photos/crew.jpg' }, []];
  const armies = whole.armies.map((army) => ({
    ...army,
    units: army.units.map((unit) => ({ ...unit, photo })),
  }));
  const page = await armyPage(
    { ...whole, armies },
    async (each) => asked.push(each) && Uint8Array.of(1, 2, 3),
  );
  expect(asked).toEqual([photo]);
  expect(page).toContain('<img src="data:image/jpeg;base64,AQID"');
  expect(page).not.toContain(photo.url);
});

test.each(sampled(SAMPLES, 4))('the sheets of $file leave nothing out', async ({ path }) => {
  const { subject, blocks } = await printing(new Uint8Array(readFileSync(path)));
  const { force } = subject().armies[0];
  const [page, roster] = [await armyPage(subject()), JSON.stringify(blocks('roster'))];
  const missing = allUnitsOf(force)
    .flatMap(abilitiesIn)
    .filter(({ text }) => !page.includes(String(html`${text}`)));
  const weapons = force.units.flatMap(datasheetsIn).flatMap((sheet) => sheet.weapons);
  const words = ({ name }) => JSON.stringify(name.replace(/^[\p{S}\s]+/u, '')).slice(1, -1);
  expect([...missing, ...weapons.filter((weapon) => !roster.includes(words(weapon)))]).toEqual([]);
});
