import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { muster } from '#shared/armies/muster';
import { veteranInWords } from '#shared/armies/veteran';
import { addDeed, addEpisode, episodesOf, newCampaign, setUndone } from '#shared/campaigns/edits';
import { changesIn, honoursDue } from '#shared/campaigns/experience';
import { rematchIn } from '#shared/campaigns/fielding';
import { unitKey } from '#shared/campaigns/fights';
import { ledgerOf } from '#shared/campaigns/ledger';
import { effectInWords } from '#shared/campaigns/words';
import { findSubject } from '#shared/print/library-subjects';
import { cardsOf } from '#shared/print/printables/roster-cards';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { SCORED_ID } from '#shared/rules/games';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { beat, campaignOf } from '../support/campaign';
import { imported } from '../support/imported';
import { beginScored } from '../support/stocked/scored';

const TABLES = {
  experience: true,
  ranks: [{ name: 'Blooded', from: 2 }],
  scarOn: 6,
  scars: [{ name: 'Limp', text: 'Speed -1' }],
};

function printed(library, id) {
  const { armies } = findSubject(library, { kind: 'army', id }).subject(null);
  return cardsOf(armies, PRINT_SETTINGS.initial).map(({ face }) => face);
}

/** Ann's roster beats Bo, who has no army, on the score sheet, though its deckhands are destroyed. */
async function scoredCampaign(values = TABLES) {
  const made = await imported();
  let ticks = 0;
  const library = { ...made.library, now: () => new Date(Date.UTC(2030, 0, 1, 0, ++ticks)).toISOString() };
  const apply = (change) => (made.apply(change.change ?? change), change.id);
  const id = apply(newCampaign('The reef war', values, 7, library));
  const campaign = () => library.get('campaign', id);
  const [army] = library.all('army');
  const force = muster(army, library);
  const game = beginScored({ library, apply }, [{ name: 'Ann', force }, 'Bo'], SHIPPED_MISSIONS[0]);
  apply(addEpisode(campaign(), game.game()));
  game.move({ is: 'destroy', unit: 'B' });
  game.move({ is: 'victory', side: 0 });
  const ledger = () => ledgerOf(library, campaign());
  const [captain, hands] = force.units.map((unit) => unitKey(army.id, unit.id));
  const deed = (done) => apply(addDeed(campaign(), 'Deed', { name: 'It', ...done }, library));
  const tiles = () => ledger().field(ruleSet(SCORED_ID), force, {}).units.map(veteranInWords);
  return { library, apply, campaign, ledger, army, game, captain, hands, deed, tiles };
}

test('a scored game gives a roster’s units experience, and a scar to one that was wiped out', async () => {
  const { library, ledger, tiles, army, captain } = await scoredCampaign({ ...TABLES, forSurviving: 3 });
  expect(ledger().effects.map((effect) => effectInWords(library, effect))).toEqual([
    'Experience for Ann: Old Ñora +5 (now Blooded), Deckhands +2 (now Blooded)',
    'Deckhands rolls 1 for a scar: Limp (Speed -1), until healed',
  ]);
  expect(tiles()).toEqual(['Blooded, 5 XP', 'Blooded, 2 XP · ✕ Limp']);
  expect(honoursDue(ledger().conditionOf(captain), ledger().options)).toBe(1);
  const card = printed(library, army.id).find(({ name }) => name === 'Deckhands');
  expect(card.rules.slice(0, 2).map(({ term, text }) => `${term}: ${text}`)).toEqual([
    'Experience: Blooded, 2 XP, in The reef war',
    'Scar: Limp: Speed -1',
  ]);
});

test('playing a scored game again keeps the players, and fields the army as it now is', async () => {
  const { library, campaign, game } = await scoredCampaign({ ...TABLES, losses: true });
  const { sides } = rematchIn(library, campaign(), ruleSet(SCORED_ID), game.now().setup);
  expect(sides.map(({ name, units }) => [name, ...units.map(veteranInWords)])).toEqual([
    ['Ann', 'Blooded, 2 XP'],
    ['Bo'],
  ]);
});

test('all is given and taken away by hand, and lapses while the rule is off', async () => {
  const { library, apply, campaign, ledger, tiles, deed, captain, hands } = await scoredCampaign();
  const [gain, scar] = ledger().effects;
  deed({ type: 'honour', who: captain, mark: { name: 'Bold', text: '' } });
  deed({ type: 'experience', who: captain, points: 3 });
  deed({ type: 'scar', who: hands, mark: { name: 'Cowed', text: '' } });
  deed({ type: 'healing', who: hands, only: { key: scar.key, name: 'Limp' } });
  expect(honoursDue(ledger().conditionOf(captain), ledger().options)).toBe(0);
  apply(setUndone(campaign(), { key: gain.key, text: '' }, true, library));
  expect(tiles()).toEqual(['Blooded, 3 XP · ★ Bold', '0 XP · ✕ Cowed']);
  deed({ type: 'rules', values: {}, throughout: false });
  expect(tiles()).toEqual(['', '']);
});

test('a game of three cannot be added to a campaign', async () => {
  const { library, apply } = await scoredCampaign();
  beginScored({ library, apply }, ['Ann', 'Bo', 'Cy'], SHIPPED_MISSIONS[0]);
  expect(episodesOf(library, null)).toEqual([]);
});

test('in a duel a scar changes a stat until it wears off, and the profile never', () => {
  const war = campaignOf(ruleSet('duel'), { ...TABLES, scarLasts: 1, killsPerPoint: 2 });
  const { speed } = war.ownStats(1);
  beat(war, 0, 1);
  expect([war.stats(1).speed, war.ownStats(1).speed]).toEqual([speed - 1, speed]);
  expect(war.field(1).units[0].veteran.scars).toEqual([
    { name: 'Limp', text: 'Speed -1 (counted in its stats)' },
  ]);
  beat(war, 1, 2);
  beat(war, 0, 2);
  expect(war.stats(1).speed).toBe(speed);
  // Two fights, two wins and a second kill.
  expect(war.ledger().conditionOf(war.key(0)).experience).toBe(5);
  expect(JSON.stringify(printed(war.library, war.field(0).armyId))).toContain('Blooded, 5 XP');
});

test('an honour changes the stats of one unit of a rule set’s army', () => {
  const war = campaignOf(ruleSet('skirmash'), TABLES);
  const before = war.field(0).units;
  const mark = { name: 'Grim', text: '+1 Combat' };
  war.deed({ type: 'honour', who: unitKey(war.key(0), before[0].id), name: '', mark });
  const combat = (units) => units.map(({ members }) => members[0].stats.combat);
  expect(combat(war.field(0).units)).toEqual(combat(before).with(0, combat(before)[0] + 1));
});

test.each([
  ['Defence −1', { defence: -1 }],
  ['+1 to attack, Health -2.', { attack: 1, health: -2 }],
  ['Attack +1 when charging', {}],
  ['Attack +1, but only once', {}],
])('the effect "%s"', (text, changes) => {
  const fields = ['Attack', 'Defence', 'Health'].map((label) => ({
    type: 'number',
    id: label.toLowerCase(),
    label,
  }));
  expect(changesIn(text, fields)).toEqual(changes);
});
