import { expect, test } from 'vitest';
import { rosterSubject } from '#shared/app/roster-subject';
import { isKeyword, keywordInWords } from '#shared/armies/keywords';
import { tidyText } from '#shared/armies/rosters/reading/text';
import { leaveOffRule, shortenRule } from '#shared/armies/rule-notes';
import { readList } from '#shared/armies/text-lists/draft';
import { statValue } from '#shared/engine/datasheet';
import { isBare, termOn } from '#shared/print/datasheets/sheet';
import { profileTables, weaponTables } from '#shared/print/datasheets/tables';
import { talliesOf } from '#shared/print/datasheets/wound-boxes';
import { extentOf } from '#shared/print/extent';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor } from '#shared/print/printables/index';
import { cardsOf } from '#shared/print/printables/roster-cards';
import { rosterSheet } from '#shared/print/printables/roster-sheet';
import { printSettingsSchema } from '#shared/print/settings';
import { withSharedRules } from '#shared/print/shared-rules';
import { crew, prose } from '../support/fleet';
import { imported } from '../support/imported';
import { settingsWith } from '../support/printing';
import { captain, deckhands, greyGull, pick, profile, rosterOf } from '../support/rosters';

const subjectIn = ({ library, army }) => findSubject(library, { kind: 'army', id: army().id }).subject(null);

/** The cards as they are laid out, and the glossary's entries. */
function printed(made, changes = {}, copies = () => 1) {
  const { content, settings } = jobFor(subjectIn(made), 'cards', { settings: settingsWith(changes), copies });
  const { cards, reference } = withSharedRules(content.cards, '', settings);
  return { cards, glossary: reference?.blocks.map((block) => block.term ?? block.text) ?? [], reference };
}

const terms = ({ face }) => face.rules.map(({ term }) => term);
const line = (kind, name, values) => ({
  kind,
  name,
  values: Object.entries(values).map((cell) => statValue(...cell)),
});

test("a unit has one card, and the army's notes and rules and the core rules are printed once", async () => {
  const { cards, glossary, reference } = printed(await imported());
  expect(cards.map(({ face }) => face.name)).toEqual(['Old Ñora', 'Deckhands']);
  expect(cards.map(terms)).toEqual([['Note', 'Bellow'], []]);
  expect(cards.map(({ sheet }) => sheet.named)).toEqual([['Sea Legs'], ['Sea Legs']]);
  expect(glossary.filter((term) => ['Notes', 'Plunder', 'Sea Legs'].includes(term))).toEqual([
    'Notes',
    'Plunder',
    'Sea Legs',
  ]);
  expect(reference.blocks).toContainEqual(expect.objectContaining({ text: 'For Friday.' }));
});

test('without a glossary, every card has all its rules and the army has cards of its own', async () => {
  const { cards, reference } = printed(await imported(), { glossary: false });
  expect(reference).toBeUndefined();
  expect(cards.map(terms)).toEqual([
    ['Notes'],
    ['Weather', 'Plunder'],
    ['Note', 'Bellow', 'Sea Legs'],
    ['Sea Legs'],
  ]);
});

test('a card that is not chosen stays for the size of the deck, and adds nothing to the glossary', async () => {
  const made = await imported(rosterOf([crew('Fore'), crew('Aft', { place: 4 })]));
  const { cards, glossary } = printed(made, {}, (id) => Number(id === made.unit('Aft').id));
  expect(cards.map(({ copies }) => copies)).toEqual([0, 1]);
  expect(glossary).toEqual(['Rules', 'Keelhaul', 'Mutiny', 'Weapon abilities', 'Powder']);
});

test('a rule that is left off or shortened is so in every army of the game', async () => {
  const made = await imported();
  made.apply(leaveOffRule(made.army(), 'Sea Legs', true, made.library));
  made.apply(shortenRule(made.army(), 'Bellow', 'Act again.', made.library));
  const id = await made.add({ ...greyGull(), id: 'other', name: 'The Black Swan' });
  const other = printed({ ...made, army: () => made.library.get('army', id) });
  expect(JSON.stringify(other)).not.toContain('Sea Legs');
  expect(other.cards[0].face.rules.at(-1)).toMatchObject({ term: 'Bellow', text: 'Act again.' });
});

test('like units share a card unless told not to, and a crowd of them gets spaces to write in', async () => {
  const made = await imported(greyGull([deckhands(9, 'a'), deckhands(9, 'b'), deckhands(5, 'c')]));
  expect(printed(made).cards.map(({ tag, sheet }) => [tag, sheet.letters])).toEqual([
    ['×2', ['A', 'B']],
    ['C', undefined],
  ]);
  expect(printed(made, { sheetMerge: false }).cards.map(({ tag }) => tag)).toEqual(['A', 'B', 'C']);
  const wounds = [{ name: 'Ogre', models: 3, each: 4 }];
  expect(talliesOf(wounds, 2)).toEqual([{ label: 'Wounds', runs: [4, 4, 4], joined: true }]);
  expect(talliesOf(wounds, 20)).toMatchObject([{ runs: [], outOf: 12 }]);
  expect(talliesOf([{ name: 'Titan', models: 1, each: 1e9 }], 1)).toMatchObject([{ runs: [], outOf: 1e9 }]);
});

test('the roster sheet says which of two twins a leader has joined', async () => {
  const subject = subjectIn(await imported(greyGull([captain(), deckhands(4, 'a'), deckhands(9, 'b')])));
  const [leader, , led] = subject.armies[0].units.slice(-3);
  leader.unit.leads = led.id;
  const [sheet] = rosterSheet(subject);
  expect(JSON.stringify(sheet.content({ settings: settingsWith({}) }))).toContain('leads Deckhands\u00a0B');
});

test("a leader shares its unit's card, which says what is the leader's", async () => {
  const [army] = subjectIn(await imported(greyGull([captain(), deckhands()]))).armies;
  const [leader, led] = army.units.slice(-2);
  leader.unit.leads = led.id;
  const unitCards = (changes) =>
    cardsOf([army], settingsWith(changes)).filter(({ sheet }) => !sheet.armyWide);
  const [card, ...others] = unitCards({});
  expect(others).toEqual([]);
  expect(card.face).toMatchObject({
    name: 'Deckhands',
    subtitle: expect.stringContaining('led by Old Ñora'),
    cost: '87 pts + 60 pts',
  });
  expect(terms(card)).toEqual(['Sea Legs', 'Note (Old Ñora)', 'Bellow (Old Ñora)']);
  expect(card.sheet.weapons.map(({ name, whose }) => [name, whose])).toEqual([
    ['Pistol', undefined],
    ['Harpoon', 'Old Ñora'],
  ]);
  expect(card.sheet.wounds.map(({ each }) => each)).toEqual([2, 1, 4]);
  expect(unitCards({ leaders: false })).toHaveLength(2);
});

test("a crowded card leaves its longest rules to the glossary, but never the unit's abilities", async () => {
  const unit = crew('Fore', { abilities: 0 });
  unit.profiles = [
    profile('Abilities', 'Saga', { Description: prose('Saga', 600) }),
    profile('Wargear', 'Banner', { Description: prose('Banner', 800) }),
    profile('Wargear', 'Drum', { Description: prose('Drum', 450) }),
  ];
  const { cards, glossary } = printed(await imported(rosterOf([unit])));
  expect(terms(cards[0])).toEqual(['Saga', 'Drum']);
  expect([cards[0].sheet.named, glossary]).toEqual(Array(2).fill(expect.arrayContaining(['Banner'])));
});

test("a warning about the army is not on a unit's card", async () => {
  const { cards, reference } = printed(await imported(greyGull([captain(), deckhands(30)], 315)));
  expect(cards.flatMap(({ face }) => face.flags)).toEqual([]);
  expect(reference.blocks).toContainEqual({
    type: 'warning',
    text: expect.stringMatching(/^The army: .*115/),
  });
});

test("a card names a rule of its own that only another unit's weapons name", async () => {
  const [armed, unarmed] = [crew('Fore', { place: 4 }), crew('Aft', { place: 4 })];
  unarmed.selections[0].selections = [];
  const { cards } = printed(await imported(rosterOf([armed, unarmed])));
  expect(cards.map(({ sheet }) => sheet.named.includes('Powder'))).toEqual([false, true]);
});

test('weapons are parted into ranged and melee, with their wordy columns as remarks', () => {
  const tables = weaponTables([
    { ...line('Weapon', 'Axe', { Range: 'Melee', S: '+1', Abilities: '-', Notes: '' }), count: 3 },
    line('Weapon', 'Bow', { Range: '24"', S: '3', Abilities: 'Volley', Notes: 'Never in the rain.' }),
    line('Weapon', 'Club', { Range: 'Melee', S: '3' }),
  ]);
  expect(tables).toMatchObject([
    {
      title: 'Ranged weapons',
      head: ['Range', 'S'],
      rows: [{ name: 'Bow', remarks: ['Volley', 'Never in the rain.'] }],
    },
    {
      title: 'Melee weapons',
      rows: [{ name: 'Axe', count: 3, values: ['Melee', '+1'], remarks: [] }, { name: 'Club' }],
    },
  ]);
});

test("a warrior's stat line goes under his hero's, in the right columns", () => {
  const [table, ...others] = profileTables([
    line('Warrior', 'Orc', { Move: '6"', Courage: '2' }),
    line('Hero', 'Captain', { Move: '6"', Might: '2', Courage: '4', Tier: 'Hero of Valour' }),
  ]);
  expect(others).toEqual([]);
  expect(table).toMatchObject({
    head: ['Move', 'Might', 'Courage'],
    rows: [{ values: ['6"', '', '2'] }, { values: ['6"', '2', '4'], remarks: ['Tier: Hero of Valour'] }],
  });
});

test('keywords are in words, and the faction has its own line', async () => {
  expect(['MAY_HAVE_ARMOUR', 'WARD (6+)', '_'].map(keywordInWords)).toEqual([
    'May have armour',
    'WARD (6+)',
    '_',
  ]);
  expect(printed(await imported(rosterOf([crew('Fore')]))).cards[0].sheet.lists).toEqual([
    { label: 'Keywords', items: ['May have parrot'] },
    { label: 'Faction', items: ['Reef Pirates'] },
  ]);
});

test('settings that were stored before there were datasheets keep their values', () => {
  const stored = { ...settingsWith({ paper: 'letter' }), sheetSize: undefined, glossary: undefined };
  expect(printSettingsSchema.parse(stored)).toEqual(settingsWith({ paper: 'letter' }));
});

test.each([
  [{ pages: 2, cards: 0 }, 'fronts', '2 pages'],
  [{ pages: 3, cards: 7 }, 'fronts', '7 cards of 97 × 131 mm, on 3 sheets'],
  [{ pages: 3, cards: 1 }, 'duplex', '1 card of 97 × 131 mm, on both sides of 2 sheets'],
])('%j with %s is "%s"', (counts, sides, words) => {
  expect(extentOf({ ...counts, sizes: [{ width: 97, height: 131 }] }, settingsWith({ sides }))).toBe(words);
});

test('a category that only counts what a list may hold is no keyword', () => {
  const categories = [
    'Light Cavalry',
    '0-1 Warlock per 1,000 points',
    'Units (not including swarms)',
    'Tier 1',
  ];
  expect(categories.filter(isKeyword)).toEqual(['Light Cavalry', 'Tier 1']);
});

test('bold that crosses a line break loses its marks', () => {
  expect(tidyText('**Reaction:\nYou declared** a charge*')).toBe('Reaction:\nYou declared a charge*');
});

test('a line of circles becomes boxes to tick, and is no table', async () => {
  const profiles = [
    profile('Hero', 'Bosun', { Move: '6"', Wounds: '2', Luck: '3' }),
    profile('Trackers', 'Bosun', { Luck: 'OOO', Grog: '-', Wounds: 'OO' }),
  ];
  const [{ sheet }] = printed(await imported(rosterOf([pick('model', 'Bosun', 1, { profiles })]))).cards;
  expect([...sheet.profiles, ...sheet.lines].map(({ kind }) => kind)).toEqual(['Hero']);
  expect(talliesOf(sheet.wounds, 1).map(({ label, runs }) => [label, runs])).toEqual([
    ['Wounds', [2]],
    ['Luck', [3]],
  ]);
});

const sheetsOfText = async (text) =>
  cardsOf((await rosterSubject(readList(text).draft, '#aa0000')).armies, settingsWith())
    .map(({ sheet }) => sheet)
    .filter(({ armyWide }) => !armyWide);

test('on a shared card, a rule that only the leader has says so', async () => {
  const [sheet] = await sheetsOfText(
    'Bosun [1] Q4+ D5+ | 65pts | Fast, Hero\nCutlass (A2)\n| Joined to:\nHands [5] Q5+ D5+ | 60pts | Fast\n5x Hook (A1)',
  );
  expect(sheet.named.map((term) => termOn(sheet, term))).toEqual(['Fast', 'Hero (Bosun)']);
});

test('a figure with no stats is not given one wound', async () => {
  const sheets = await sheetsOfText('1x Dredger (640 pts): Deck gun\n5x Hands (60 pts): 5 with Hook');
  expect(sheets.map(({ wounds }) => wounds.map(({ models }) => models))).toEqual([[], [5]]);
});

test('a roster sheet counts models, as its column does', async () => {
  expect(subjectIn(await imported()).armies[0].totals[0]).toEqual({ label: 'models', value: '11' });
});

test('a roster sheet lists the kinds of model only where their wargear does not name them all', async () => {
  const wargear = async (unit) =>
    rosterSheet(subjectIn(await imported(rosterOf([unit]))))[0]
      .content({ settings: settingsWith({}) })
      .documents[0].blocks.find(({ head }) => head?.[0] === 'Unit').rows[0][2];
  const unit = deckhands();
  unit.selections[1].selections.push(pick('upgrade', 'Rope', 9));
  expect(await wargear(unit)).toBe('10 × Pistol\nBosun (Whistle); 9 × Deckhand (Rope)');
  expect(await wargear(deckhands())).toBe('Bosun, 9 × Deckhand\n10 × Pistol\nBosun (Whistle)');
});

test('a pasted list with no stats has its detachment on a card, and no glossary', async () => {
  const { draft } = readList(
    'Coast (90 Points)\n\nTidewardens\nBreakwater Host\nIncursion (1,000 Points)\n\nBATTLELINE\n\nWardens (90 Points)\n  • 5x Warden\n     ◦ 5x Carbine',
  );
  const deck = cardsOf((await rosterSubject(draft, '#aa0000')).armies, settingsWith());
  const once = deck.map((card) => ({ ...card, copies: 1 }));
  const { cards, reference } = withSharedRules(once, '', settingsWith());
  expect(cards.map((card) => [card.face.name, isBare(card)])).toEqual([
    ['Tidewardens', true],
    ['Wardens', true],
  ]);
  expect(reference).toBeUndefined();
  expect(printed(await imported()).cards.some(isBare)).toBe(false);
});
