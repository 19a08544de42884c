import { withInitials } from '#shared/base/fields';
import { inCampaign } from '#shared/campaigns/edits';
import { onTable } from '#shared/games/skirmash/table/setting';
import { playersNamed } from '#shared/players/players';
import { moveToBin } from '#shared/records/bin';
import { recordOf } from '#shared/reports/edits';
import { lineUp } from '#shared/rules/line-up';
import { ruleSetIn, ruleSetsIn } from '#shared/rules/rule-sets';
import { saveLayout } from '#shared/table/layouts/keep';
import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
import { candidatesFor } from '#shared/tracker/line-ups';
import { newGame } from '#shared/tracker/stored-games';
import { stockBentRules } from './bent-rules';
import { playerOf } from './playing';
import { stockScored } from './scored';

/** Starts a game between two of the library's own sides. `arrange` may change the set-up. */
export function begin(
  stocking,
  ruleSet,
  { seed = 1, between = [0, 1], campaign, arrange = (it) => it } = {},
) {
  const { library, apply } = stocking;
  const rules = ruleSetIn(library, ruleSet);
  const options = withInitials(rules.options);
  const scenario = withInitials(rules.game.scenario?.(options) ?? []);
  const sides = between.map((place) => candidatesFor(rules, library)[place].force);
  const setup = arrange({ options, houseRules: null, scenario, sides }, rules);
  const { id, change } = newGame(rules, setup, seed, library);
  apply(inCampaign(change, campaign));
  return playerOf(stocking, id);
}

export const isMidStep = ({ steps, at }) => steps >= 1 && at.inputs.length > 0;

/** A game with all that an umpire can do in it, a line of play that was abandoned, and a step to redo. */
function umpired(stocking) {
  const { marked } = stocking;
  const player = begin(stocking, 'para-bellum', { seed: 2 }).playOn(({ steps }) => steps >= 6);
  const [unit] = player.now().setup.sides[0].units;
  player.undo();
  player.act({ type: 'marks', unit: unit.id, markers: [marked('Pinned')], note: marked('Note') });
  player.act({ type: 'reinforcement', side: 0, unit: { ...unit, id: 'late', name: marked('Late') } });
  player.playOn(({ steps }) => steps >= 9).undo();
  return player.id;
}

/** A game of each rule set stopped mid-step, by the rule set's id, and a few of other sorts. */
export function stockGames(stocking) {
  const { library, apply, marked } = stocking;
  const games = {};
  for (const { id } of ruleSetsIn(library)) {
    const player = begin(stocking, id).playOn(isMidStep);
    // A joust is all one step.
    if (player.game().result) player.undo();
    games[id] = player.id;
  }

  const { players } = playersNamed([marked('Ann'), marked('Bo'), marked('Gone')], library);
  stocking.put(...players);
  apply(moveToBin([players[2]], library));

  const [{ board }, other] = SAMPLE_LAYOUTS;
  apply(saveLayout(marked('Spare'), other.board, library));
  apply(moveToBin(library.all('layout'), library));
  apply(saveLayout(marked('Farm'), board, library));
  const arrange = (setup, rules) =>
    onTable(lineUp(rules, setup), { board, places: {}, players: ['person', 'greedy'] });
  const isPersonsGo = (game, { now }) => isMidStep(game) && now().prompt.id === 'act' && !now().prompt.side;
  games.table = begin(stocking, 'skirmash', { arrange }).playOn(isPersonsGo).id;
  const written = (setup) => ({
    ...setup,
    houseRules: 'Orders',
    houseRulesId: 'gone',
    options: { ...setup.options, turnOrder: 'orders' },
  });
  const hasOrders = ({ steps }) => steps >= 4;
  games.orders = begin(stocking, 'horse-and-musket', { arrange: written }).playOn(hasOrders).id;
  const conceded = begin(stocking, 'skirmash');
  conceded.act({ type: 'correction', values: [{ path: ['ending'], from: 'open', to: 'first' }] });
  const led = (setup) => {
    const [leader, bodyguard] = setup.sides[0].units;
    leader.leads = bodyguard.id;
    return setup;
  };
  games.roster = begin(stocking, 'any-game', { between: [2, 0], arrange: led }).playOn(isMidStep).id;
  games.umpired = umpired(stocking);
  games.finished = begin(stocking, 'duel', { between: [2, 1] }).playOn().id;
  const [photo] = library.all('entry').flatMap(({ photos = [] }) => photos);
  stocking.put({
    ...recordOf(library.get('game', games.finished), library),
    name: marked('Report'),
    commentary: [{ part: '1', text: marked('Commentary') }],
    rewritten: ['met', 'stale'].map((facts) => ({ part: 'start', facts, text: marked('Sentence') })),
    photos: [{ ...photo, part: 'end', caption: marked('Caption') }],
  });
  stockBentRules(stocking, begin);
  apply(moveToBin([begin(stocking, 'joust').game()], library));
  return { ...games, ...stockScored(stocking) };
}
