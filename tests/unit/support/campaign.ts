import { changeSchema } from '#shared/app/kinds';
import { progressChange } from '#shared/app/progress';
import { addArmy } from '#shared/armies/edits';
import { withInitials } from '#shared/base/fields';
import { careersOf } from '#shared/campaigns/careers';
import { addDeed, inCampaign, newCampaign } from '#shared/campaigns/edits';
import { fieldingFor } from '#shared/campaigns/fielding';
import { fightsIn, titlesIn } from '#shared/campaigns/fights';
import { journalOf } from '#shared/campaigns/journal';
import { ledgerOf } from '#shared/campaigns/ledger';
import { goTo, lastEntered } from '#shared/engine/history';
import { act, present } from '#shared/engine/play';
import { createEvent } from '#shared/events/create';
import { enterResult } from '#shared/events/edits';
import { fightBouts } from '#shared/events/fighting';
import { viewEvent } from '#shared/events/view';
import { isHomeMade } from '#shared/rules/games';
import { candidatesFor } from '#shared/tracker/line-ups';
import { newGame, playOf } from '#shared/tracker/stored-games';
import { memoryLibrary } from './armies';

/** A library with these armies and one campaign. Its clock moves a millisecond whenever it is read. */
export function campaignOf(rules, values = null, samples = rules.samples.slice(0, 2)) {
  const made = memoryLibrary();
  let ticks = 0;
  const library = {
    ...made.library,
    now: () => new Date(Date.UTC(2030, 0, 1, 0, 0, 0, ++ticks)).toISOString(),
  };
  const apply = (change) => made.apply(changeSchema.parse(JSON.parse(JSON.stringify(change))));
  const make = ({ id, change }) => (apply(change), id);
  if (isHomeMade(rules.id))
    apply({ label: '', put: [{ ...rules.definition, kind: 'ruleSet', id: rules.id }], remove: [] });
  for (const sample of samples) make(addArmy(rules.id, sample, library));
  const id = make(newCampaign('The long war', values, 7, library));
  const campaign = () => library.get('campaign', id);
  const candidates = candidatesFor(rules, library);
  const options = withInitials(rules.options);
  const ledger = () => ledgerOf(library, campaign());
  const field = (index) => ledger().field(rules, candidates[index].force, options);
  const careers = () => careersOf(library, fightsIn(library, id), titlesIn(library, id));

  function tracker(gameId) {
    const play = () => playOf(rules, library.get('game', gameId), library);
    const store = (progress) => apply(progressChange(rules, play(), progress, library, 'Play'));
    const game = {
      play,
      now: () => present(play()),
      record: () => play().game,
      act: (action) => store(act(play(), action, library)),
      throwDice: (...dice) =>
        dice.forEach((face) => game.act({ type: 'answer', answer: { type: 'faces', faces: [face] } })),
      set: (path, to) => game.act({ type: 'correction', values: [{ path, from: null, to }] }),
      undo: () => store({ game: goTo(play(), lastEntered(play()).position), steps: [] }),
    };
    return game;
  }

  /** Starts a tracker game between two of the candidates, in the campaign unless it is `outside`. */
  function game(a, b, { outside = false, arrange = (setup) => setup } = {}) {
    const sides = [a, b].map((index) => (outside ? candidates[index].force : field(index)));
    const scenario = withInitials(rules.game.scenario?.(options) ?? []);
    const started = newGame(rules, arrange({ options, houseRules: null, scenario, sides }), 1, library);
    apply(inCampaign(started.change, outside ? undefined : campaign()));
    return tracker(started.id);
  }

  function event(format, count, entrants = candidates.slice(0, count)) {
    const created = createEvent({ name: 'Cup', format, rules, entrants, seeding: 'hand', seed: 3 }, library);
    apply(inCampaign(created.change, campaign()));
    const view = () => viewEvent(library.get('event', created.id), library);
    return {
      view,
      type: (bout, winner) => apply(enterResult(view(), bout, { winner }, library)),
      fight: (scope) => apply(fightBouts(view(), scope, library, fieldingFor(view(), library))),
    };
  }

  return {
    library,
    apply,
    campaign,
    ledger,
    field,
    careers,
    game,
    tracker,
    event,
    key: (index) => candidates[index].key,
    career: (index) => careers().get(candidates[index].key),
    stats: (index) => field(index).units[0].members[0].stats,
    ownStats: (index) => library.get('profile', candidates[index].key).stats,
    deed: (deed) => apply(addDeed(campaign(), 'Deed', deed, library)),
    journal: () =>
      journalOf(library, campaign(), fightsIn(library, id), titlesIn(library, id), (at) => at.slice(0, 10)),
  };
}

/** A duel in which the umpire knocks out the second side. */
export function beat(war, winner, loser, more) {
  const game = war.game(winner, loser, more);
  game.set(['sides', 1, 'health'], 0);
  return game;
}
