import { addDeed, inCampaign, newCampaign, setUndone } from '#shared/campaigns/edits';
import { fieldingFor } from '#shared/campaigns/fielding';
import { ledgerOf } from '#shared/campaigns/ledger';
import { createEvent } from '#shared/events/create';
import { enterBetween, enterResult, swapEntrants } from '#shared/events/edits';
import { addEntrants, dropEntrant, sitOut } from '#shared/events/entrants';
import { fightBouts } from '#shared/events/fighting';
import { playBout } from '#shared/events/games';
import { personFrom } from '#shared/events/people';
import { PAIRED_FORMATS } from '#shared/events/records';
import { closeLadder, setClock } from '#shared/events/settings';
import { viewEvent } from '#shared/events/view';
import { moveToBin } from '#shared/records/bin';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { candidatesFor } from '#shared/tracker/line-ups';
import { begin, isMidStep } from './games';
import { playerOf } from './playing';

function hold({ library, apply, marked }, format, ruleSet, count, campaign = undefined) {
  const rules = ruleSetIn(library, ruleSet);
  const entrants = candidatesFor(rules, library).slice(0, count);
  const plan = { name: marked('Cup'), format, rules, entrants, seeding: 'hand', seed: 3 };
  const { id, change } = createEvent(plan, library);
  apply(inCampaign(change, campaign));
  return () => viewEvent(library.get('event', id), library);
}

/** A club's Swiss whose second round is a draft, and its ladder, which has ended. */
function stockClub({ library, apply, marked }) {
  const person = (name) =>
    personFrom(
      {
        name: marked(name),
        faction: marked('Orcs'),
        club: name < 'C' ? marked('Owls') : '',
        army: marked('Horde'),
      },
      [],
      library,
    );
  function begin(format, settings) {
    const entrants = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'].map(person);
    const plan = {
      name: marked('Club'),
      format,
      rules: ruleSetIn(library, 'any-game'),
      entrants,
      seeding: 'hand',
      seed: 3,
    };
    const id = apply(createEvent({ ...plan, game: marked('Chess'), ...settings }, library));
    return () => viewEvent(library.get('event', id), library);
  }
  const club = begin('swiss', { cut: 2, tables: true, clubsApart: true, minutes: 90 });
  apply(addEntrants(club(), [person('Flo')], library, { standIn: true }));
  apply(setClock(club(), 'Start', { counted: 5, since: { run: 'run', up: 1, wall: 1 } }));
  while (club().next.round === 0)
    apply(enterResult(club(), club().next.id, { winner: 0, score: [15, 5] }, library));
  apply(sitOut(club(), 4, 2, true));
  apply(swapEntrants(club(), 0, 4));

  const ladder = begin('ladder', { byPoints: true });
  apply(enterBetween(ladder(), [3, 1], { winner: 0, score: [7, 2] }, library));
  apply(closeLadder(ladder(), true));
  return { club: club().event.id, ladder: ladder().event.id };
}

/** An event of each format with a bout fought, one typed in, and one being played in the tracker. */
export function stockEvents(stocking, homeMade) {
  const { library, apply } = stocking;
  const events = {};
  for (const format of PAIRED_FORMATS) {
    const view = hold(stocking, format, 'duel', 6);
    if (format === 'league') apply(swapEntrants(view(), 0, 1));
    apply(fightBouts(view(), { bout: view().next.id }, library));
    apply(enterResult(view(), view().next.id, { winner: 1, score: [2, 3] }, library));
    playerOf(stocking, apply(playBout(view(), view().next.id, library))).playOn(isMidStep);
    if (format === 'league') apply(dropEntrant(view(), 5));
    events[format] = view().event.id;
  }
  Object.assign(events, stockClub(stocking));
  const binned = hold(stocking, 'league', homeMade, 2);
  apply(enterResult(binned(), binned().next.id, { winner: 0 }, library));
  apply(addEntrants(binned(), binned().event.entrants.slice(0, 1), library));
  const cup = hold(stocking, 'knockout', homeMade, 2);
  apply(addEntrants(cup(), cup().event.entrants.slice(0, 1), library));
  apply(moveToBin([binned().event, cup().event], library));
  return events;
}

/** A campaign under every optional rule, with a finished event, a battle, and each sort of deed. */
export function stockCampaign(stocking) {
  const { library, apply, name, marked } = stocking;
  const values = { points: true, injuries: true, losses: true, experience: true };
  const id = apply(newCampaign(marked('The long war'), values, 7, library));
  const campaign = () => library.get('campaign', id);
  const deed = (done) => apply(addDeed(campaign(), 'Deed', done, library));

  const view = hold(stocking, 'knockout', 'duel', 4, campaign());
  apply(fightBouts(view(), 'all', library, fieldingFor(view(), library)));
  const battle = begin(stocking, 'skirmash', { campaign: campaign() }).playOn();
  const { key: who, force } = view().event.entrants[view().champion];
  const { stats } = force.units[0].members[0];
  deed({
    type: 'build',
    who,
    name: force.name,
    ruleSet: 'duel',
    stats: { ...stats, health: stats.health + 1 },
  });
  deed({ type: 'healing', who, name: force.name });
  const { outcome, result, sides } = battle.game();
  const loser = Number(!result.winner);
  const unit = outcome[loser].units.find(({ lost }) => lost.length > 0);
  const given = [{ unit: unit.id, member: unit.lost[0].id, count: 1 }];
  deed({ type: 'replacements', who: outcome[loser].id, name: sides[loser].name, given });
  const bearer = { who: `${outcome[loser].id}/${unit.id}`, name: unit.name };
  const mark = { name: marked('Mark'), text: marked('Effect') };
  deed({ type: 'experience', ...bearer, points: 5 });
  deed({ type: 'honour', ...bearer, mark, extra: true });
  deed({ type: 'scar', ...bearer, mark });
  deed({ type: 'healing', ...bearer, only: { key: campaign().deeds.at(-1).id, name: mark.name } });
  deed({ type: 'scar', ...bearer, mark });
  const ledger = ledgerOf(library, campaign());
  const fielding = (setup, rules) => ({
    ...setup,
    sides: setup.sides.map((side) => ({
      ...side,
      units: side.units.map((unit) => ledger.decorate(rules, side, unit)),
    })),
  });
  begin(stocking, 'skirmash', { campaign: campaign(), arrange: fielding });
  deed({ type: 'note', text: marked('A hard winter') });
  deed({ type: 'note', text: name('Struck out'), undone: true });
  const [{ key }] = ledgerOf(library, campaign()).effects;
  apply(setUndone(campaign(), { key, text: 'An effect' }, true, library));

  apply(moveToBin([library.get('campaign', apply(newCampaign(name('Feud'), null, 1, library)))], library));
  return { campaign: id, champion: who, veterans: outcome[loser].id, won: view().event.id };
}
