import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeArmyFile } from '#shared/armies/file/file';
import { exportCsv } from '#shared/collection/sheets/export';
import { STAGES } from '#shared/collection/stages';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { definitionOf } from '#shared/games/home-made/records';
import { readSetting } from '#shared/records/settings';
import { emptyJournal, journalLine } from '../../../src-main/store/journal';
import { catalogueXml } from '../../unit/support/catalogue-files';
import { awkwardRoster } from '../../unit/support/stocked/armies';
import { awkwardNames } from '../../unit/support/stocked/names';
import { previewOf } from '../pages/import-preview';
import type { Stock } from './stocked';

type Step = (page: Page) => Promise<unknown>;

/** A name, a route, and what is done there to reach it. */
export type Place = [name: string, route: string, ...steps: Step[]];

const key = (keys: string) => (page: Page) => page.keyboard.press(keys);
const click = (role: Parameters<Page['getByRole']>[0], name: string | RegExp) => (page: Page) =>
  page.getByRole(role, { name }).first().click();
const press = (name: string | RegExp) => click('button', name);
const menu = (name: string | RegExp, item: string) => [press(name), click('menuitem', item)];
const tickTwo: Step = async (page) => {
  for (const row of [1, 2]) await page.getByRole('row').nth(row).getByRole('checkbox').check();
};
const dialog: Step = (page) => page.getByRole('dialog').first().waitFor();
const shows = (words: string | RegExp) => (page: Page) => page.getByText(words).first().waitFor();
const each = (ids: string[], place: (id: string) => Place) => ids.map(place);

async function conflictedCopy(page: Page) {
  const folder = await page
    .getByRole('region', { name: 'The library’s folder' })
    .locator('.path')
    .innerText();
  const lancers = { kind: 'entry', id: 'lancers', name: 'Lancers', ownership: 'owned', counts: {} } as const;
  const change = { label: 'Add Lancers', put: [lancers], remove: [] };
  await writeFile(join(folder, 'journal 2.jsonl'), Buffer.concat([emptyJournal(0), journalLine(1, change)]));
  await page.reload();
}

function preview(name: string, content: string | Uint8Array): Place {
  const choose: Step = (page) => previewOf(page).choose(name, Buffer.from(content));
  return [
    `import ${name}`,
    'rules',
    choose,
    (page) => page.locator('dialog [type=submit]').filter({ hasNotText: 'Preview' }).waitFor(),
  ];
}

/** A sheet that was never imported, and has every entry in another place. */
function staleSheet(library: Stock['library']): Uint8Array {
  const entries = library.all('entry').map((entry) => ({ ...entry, location: 'Shed' }));
  const text = new TextDecoder().decode(exportCsv(entries, readSetting(library, STAGES), '£'));
  return new TextEncoder().encode(text.replace(/,v[\da-z]+(?=\r|$)/g, ','));
}

/** Every screen, tab and dialog, in groups of which each is one test. */
export const PLACES: Record<string, (stock: Stock) => Place[]> = {
  'the first hour': () => [
    ['home', 'home', shows('figures painted')],
    ['welcome', 'welcome'],
    ['start from nothing', 'welcome/nothing'],
    ['your games', 'settings/games', press('Choose your games'), dialog],
    ['army of figures', 'collection', tickTwo, press('Make an army…'), dialog],
    ['next step', 'welcome', press(/^Game data/), shows('Print it')],
  ],
  'the frame and settings': () => [
    ['palette', 'welcome', key('ControlOrMeta+k'), dialog, (page) => page.keyboard.type('blink')],
    ['keys', 'welcome', key('?'), dialog],
    ['help', 'settings', press('Help'), dialog],
    ['manual', 'manual/limits', shows('levels of nesting')],
    // Backing up first keeps the app's own backup from adding a row while the settings are being checked.
    ['restore', 'settings/backups', press('Back up now'), press('Restore…'), dialog],
    ['settings', 'settings'],
    ['bin', 'armies?open=bin', dialog],
    ['delete for good', 'armies?open=bin', press(/ for good$/), shows('Keep it')],
    ['licences', 'settings', press('Third-party licences'), dialog],
    ['move', 'settings', press('Move the library'), dialog],
    // Its banner stays, so this comes last.
    ['conflicted copy', 'settings', conflictedCopy, press('See what it holds…'), shows('of its own')],
  ],

  'the collection': ({ entry }) => [
    ...each(['table', 'gallery', 'dashboard'], (tab) => [tab, `collection/${tab}`]),
    ['entry', `collection/table?entry=${entry}`],
    ['crop', `collection/table?entry=${entry}`, press('Change photo 1'), click('menuitem', 'Crop'), dialog],
    ['columns', 'collection', press('Columns'), dialog],
    ['stages', 'collection', ...menu('More for the collection', 'Painting stages'), dialog],
    ['edit entries', 'collection', click('checkbox', /^Tick/), press('Edit…'), dialog],
    ['delete entries', 'collection', click('checkbox', /^Tick/), press('Delete…'), dialog],
  ],

  'the collection’s smaller dialogs': ({ entry }) => [
    ['photo', `collection/table?entry=${entry}`, press('View photo 1'), dialog],
    ['profile', `collection/table?entry=${entry}`, press(/profile for/), dialog],
    ['split', 'collection', click('checkbox', /^Tick (?!all|every)/), press('Split…'), dialog],
    ['merge', 'collection', tickTwo, press('Merge…'), dialog],
    ['filter', 'collection', press('Filter'), dialog],
    ['views', 'collection', ...menu('Views', 'Save or delete'), dialog],
  ],

  photos: ({ entry, library }) => [
    ['inbox', 'collection/photos', shows('Assign to')],
    ['assign a photo', 'collection/photos', press('Another entry'), dialog],
    ['progress', `collection/table?entry=${entry}`, press('Show its progress'), dialog],
    [
      'save a gallery',
      `armies/${library.all('army')[0].id}`,
      ...menu(/^More for/, 'Save as a gallery'),
      dialog,
    ],
  ],

  'paints and recipes': ({ recipe, library }) => [
    ['rack', 'collection/paints'],
    ['all paints', 'collection/paints?from=all&brand=Citadel&range=Glaze', shows('Bloodletter')],
    ['paint', 'collection/paints', press(/Running low/), shows('In recipes')],
    [
      'add paints',
      'collection/paints?open=add',
      dialog,
      (page) => page.keyboard.type('nuln'),
      shows('Nuln Oil Gloss'),
    ],
    ['own paint', 'collection/paints?open=own', dialog],
    ['match a colour', 'collection/paints?open=match', dialog],
    ['recipe', `collection/recipes/${recipe}`],
    ['army’s recipe', `armies/${library.all('army')[0].id}`, ...menu(/^More for/, 'Paint recipe'), dialog],
    preview('paints.csv', `Paint,Brand,Qty\nMephiston Red,GW,2\n${awkwardNames().marked('Mix')},,1\n`),
  ],

  'projects, sessions and shopping': ({ project, entry }) => [
    ['projects', 'collection/projects', shows(/figures painted/)],
    ['project', `collection/projects/${project}`, shows(/figures left/)],
    ['project’s details', `collection/projects/${project}`, press(/^Due /), dialog],
    ['move figures', `collection/projects/${project}`, press(/^4 .*line infantry/), dialog],
    ['add to a project', `collection/table?entry=${entry}`, key('Alt+j'), dialog],
    ['sessions', 'collection/sessions?year=2029'],
    ['session', 'collection/sessions?year=2029', press(/^Change /), dialog],
    ['year in review', 'collection/sessions?year=2029&open=review', dialog],
    ['shopping', 'collection/shopping', shows('Everything else')],
    ['bought', 'collection/shopping', press(/^Bought /), dialog],
    ['purchase', 'collection/shopping', press('Add a purchase'), dialog],
  ],

  imports: ({ library, armies, homeMade }) => [
    ['import', 'armies', press('Import'), dialog],
    preview('collection.csv', exportCsv(library.all('entry'), readSetting(library, STAGES), '£')),
    preview('conflicts.csv', staleSheet(library)),
    [...preview('pairing.csv', 'Name,Qty\nStranger,4'), click('tab', /^Entries/), press('Pair with…')],
    preview('stable.csv', `Name,SP,AT,DF,HL,Class\n${awkwardNames().marked('Albert')},2,4,3,10,Shoot\n`),
    preview('not-unicode.csv', Buffer.from('Name,Qty\nJäger,12\n', 'latin1')),
    preview('sirens.cat', catalogueXml('Sirens', { imports: ['Songs'] })),
    preview('roster.json', awkwardRoster(awkwardNames())),
    preview(
      'list.txt',
      `10x ${awkwardNames().marked('Wardens')} (180 pts)\n5x Gulls (90 pts)\nsee you there!`,
    ),
    preview(
      'matched.txt',
      'Faction keyword: Corsairs\n1x Captains (45 pts): Parrot\n6x Bording party (60 pts)',
    ),
    preview('a.sandtable-army', writeArmyFile(library.get('army', armies['para-bellum'][0]), library).text),
    preview('a.sandtable-rules', writeRuleSetFile(definitionOf(library.get('ruleSet', homeMade))).text),
  ],

  armies: ({ armies, roster, list }) => [
    ['armies', 'armies'],
    ['new army', 'armies?open=new', dialog],
    ...each(['duel', 'skirmash', 'para-bellum'], (id) => [`${id} army`, `armies/${armies[id][0]}`]),
    ['errands', `armies/${armies['para-bellum'][0]}`, key('b'), dialog],
    ['add a unit', `armies/${armies['para-bellum'][0]}`, key('a'), dialog],
    ['roster', `armies/${roster}`],
    ['origin', `armies/${roster}`, press('Roster, rule set and file'), dialog],
    ['add a weapon', `armies/${roster}`, press('Add a weapon'), dialog],
    ['list builder', `armies/${list}`, click('option', /× .*Deckhand/), shows('Your figures')],
    ['add a force', `armies/${list}`, press('Add a force'), dialog],
    ['newer data', `armies/${list}`, press('See what would change'), shows('Not in this data')],
    ['add to the collection', `armies/${list}`, ...menu(/^More for/, 'Add to the collection'), dialog],
    ['copy as text', `armies/${roster}`, ...menu(/^More for/, 'Copy as text'), dialog],
    ['army details', `armies/${roster}`, ...menu(/^More for/, 'Name, colour'), dialog],
    ['rules and phases', `armies/${roster}`, ...menu(/^More for/, 'Rules and phases'), dialog],
    ['delete an army', `armies/${roster}`, ...menu(/^More for/, 'Delete…'), dialog],
  ],

  trackers: ({ games, homeMade }) => [
    ...each(['duel', 'joust', 'skirmash', 'ancients', 'umpired', 'any-game', 'finished'], (id) => [
      `${id} game`,
      `play/${games[id]}`,
    ]),
    ['home-made game', `play/${games[homeMade]}`],
  ],

  'keeping score': ({ games }) => [
    ['score sheet', `play/${games.scored}`, shows('To play')],
    ['scored unit', `play/${games.scored}`, (page) => page.locator('li > button.name').first().click()],
    ['score on a second screen', `play/${games.scored}?display`, shows('ahead by')],
    ['scored large army', `play/${games.attacking}`, shows('To play')],
    ['attack', `play/${games.attacking}`, shows('To play'), key('a'), dialog],
    ['score sheet set-up', 'play/new?ruleSet=score-sheet'],
    ['mission', `play/missions/${games.mission}`, shows('Scoring lines')],
  ],

  scenarios: ({ games }) => [
    ['scenarios', 'play/scenarios', shows('Three Wells')],
    ['scenario', `play/scenarios/${games.scenario}`, shows('How to win')],
    ...['Map', 'The Watch', 'Objectives'].map((name) => [
      `scenario’s ${name}`,
      `play/scenarios/${games.scenario}/edit`,
      (page) => page.getByRole('tab', { name }).first().click(),
    ]),
    ['scenario set-up', `play/new?scenario=${games.scenario}`, shows('Map and briefings')],
    ['briefing in a game', `play/${games.staged}`, key('Shift+Q'), dialog],
  ],

  'bed mode and replay': ({ games, events }) => [
    ...each(['duel', 'joust', 'skirmash', 'ancients', 'table', 'finished'], (id) => [
      `${id} in bed`,
      `play/${games[id]}?bed`,
    ]),
    ['event in bed', `events/${events.knockout}?bed`],
    ['replay', `play/${games.finished}?replay`],
  ],

  'setting up and umpiring': ({ games }) => [
    ['games', 'play'],
    ['battle report', `play/${games.finished}/report`, shows('The game has changed')],
    ['note for the report', `play/${games.umpired}`, key('Shift+J'), dialog],
    ...each(['duel', 'para-bellum'], (id) => [`${id} set-up`, `play/new?ruleSet=${id}`]),
    ...Object.entries({ correct: 'C', history: 'H', tray: 'D', marks: 'M', reinforce: 'R' }).map(
      ([name, letter]): Place => [name, `play/${games.umpired}`, key(`Shift+${letter}`), dialog],
    ),
  ],

  'solo play': ({ solo }) => [
    ['solo set that ships', 'rules/solo/sandtable-battles', shows('Kinds of troops')],
    ['solo set', `rules/solo/${solo.set}`, shows('What it is for')],
    ['solo table', `rules/solo/${solo.set}/enemy-in-range`, shows('Chance')],
    ['solo deck', `rules/solo/${solo.set}/fortunes-of-war`, shows('What happens')],
    ['solo opponent', `rules/solo/${solo.set}/opponent`, shows('Tempers')],
    ['pasting a table', `rules/solo/${solo.set}/weather`, press('Paste…'), dialog],
    ...['Opponent', 'Tables and cards', 'Hidden markers'].map((tab): Place => [
      `solo: ${tab}`,
      `play/${solo.game}`,
      press(/^Solo$/),
      click('tab', tab),
    ]),
  ],

  'the virtual table and printing': ({ games, armies, events }) => [
    ['virtual table', `play/${games.table}`],
    ['table set-up', 'play/new?ruleSet=skirmash&table=bot'],
    ['terrain', 'play/new?ruleSet=skirmash&table=bot', press('Terrain and deployment'), shows('Generate')],
    [
      'layouts',
      'play/new?ruleSet=skirmash&table=bot',
      press('Terrain and deployment'),
      press('Layouts'),
      dialog,
    ],
    [
      'save a layout',
      'play/new?ruleSet=skirmash&table=bot',
      press('Terrain and deployment'),
      shows('Generate'),
      key('s'),
      dialog,
    ],
    ['print cards', `print?army=${armies.duel[0]}`, shows(/\d sheets?/)],
    ['print an event', `print?event=${events.league}`, shows(/\d pages?/)],
  ],

  events: ({ events, won }) => [
    ['events', 'events'],
    ['new event', 'events/new?ruleSet=duel'],
    ...each(Object.keys(events), (format) => [format, `events/${events[format]}`]),
    ['new club event', 'events/new?ruleSet=any-game'],
    ['entrants', `events/${events.club}?tab=entrants`],
    ['late entrants', `events/${events.club}`, key('a'), dialog],
    ['event settings', `events/${events.club}`, ...menu(/^More for/, 'Points, tie-breaks'), dialog],
    ['event display', `events/${events.swiss}?display`],
    ['any result', `events/${events.league}`, key('r'), dialog],
    ['cross-table', `events/${events.league}?tab=table`],
    ['standings', `events/${events.swiss}?tab=standings`],
    ['champion', `events/${won}`],
    ['score', `events/${events.knockout}`, key('s'), dialog],
    ['swap', `events/${events.knockout}`, key('x'), dialog],
    ['drop', `events/${events.swiss}?tab=standings`, press(/^Drop /), dialog],
    ['rename an event', `events/${events.knockout}`, ...menu(/^More for/, 'Rename'), dialog],
  ],

  results: ({ result, player, armyWithRecord }) => [
    ['results', 'play/results', shows(/ beat /)],
    ['players', 'play/players', shows('Last five')],
    ['log a game', 'play/results?open=new', dialog],
    ['correct a result', `play/results?open=${result}`, dialog],
    ['player', `play/players/${player}`, shows('By opponent')],
    ['rename a player', `play/players/${player}`, press('Rename'), dialog],
    ['merge players', `play/players/${player}`, press('Merge'), dialog],
    ['army record', `armies/${armyWithRecord}/record`, shows('By opponent')],
    preview('results.csv', 'Date,Opponent,Result\n01/02/2024,<b>Bo</b>,W\n02/03/2024,Cy,\n'),
  ],

  campaigns: ({ campaign, champion, veterans }) => [
    ['new campaign', 'events?open=campaign', dialog],
    ['journal', `events/campaign/${campaign}`],
    ['records', `events/campaign/${campaign}?tab=records&who=${champion}`],
    ['honours and scars', `events/campaign/${campaign}?tab=units&who=${veterans}`, shows('Print its cards')],
    [
      'give an honour',
      `events/campaign/${campaign}?tab=units&who=${veterans}`,
      press(/^Give an honour/),
      dialog,
    ],
    ['episodes', `events/campaign/${campaign}?tab=games`],
    ['build', `events/campaign/${campaign}?tab=records&who=${champion}`, press('Spend build'), dialog],
    ['optional rules', `events/campaign/${campaign}`, press('Optional rules'), dialog],
    ['rename a campaign', `events/campaign/${campaign}`, ...menu(/^More for/, 'Rename'), dialog],
  ],

  'the Lab': () => [
    ...each(
      ['pairings', 'ranking', 'fight', 'changes', 'worth', 'compare', 'attacks', 'calculator'],
      (study) => [`${study} study`, `lab/${study}`],
    ),
    ['matchups study', 'lab/matchups', shows('Heavy tank')],
    ['loadouts study', 'lab/loadouts', shows('Against every target')],
    ['matches study', 'lab/matches?games=10', shows('games are played')],
    ['stamina study', 'lab/stamina?games=10&figures=3&manoeuvre=4&combat=2&table=open'],
    // Pinned, so that the search soon ends.
    ['best study', 'lab/best?house=none&class=shooter&with=poison,tough,dodger,skilled', shows('Proved:')],
  ],

  rules: ({ houseRules, homeMade }) => [
    ['house rules', `rules/duel?house=${houseRules}`],
    ['home-made rules', `rules/${homeMade}`],
    ['new rule set', 'rules/new'],
    ['game data', 'rules/data'],
    ...each(['about', 'stats', 'turn', 'attacks', 'specials', 'tokens', 'army', 'victory'], (section) => [
      `editor ${section}`,
      `rules/${homeMade}/edit?section=${section}`,
    ]),
  ],
};
