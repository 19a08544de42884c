import { progressChange } from '#shared/app/progress';
import { seeded } from '#shared/dice/roller';
import { goTo, lastEntered } from '#shared/engine/history';
import { act, openingId, present } from '#shared/engine/play';
import { askBot } from '#shared/games/skirmash/bots/decide';
import { tableOf } from '#shared/games/skirmash/table/setting';
import { ruleSetOfGame } from '#shared/rules/rule-sets';
import { playOf } from '#shared/tracker/stored-games';
import { randomAction } from '../random-play';

const MOST_ACTIONS = 5000;

/** Plays a game of a library as the tracker does, storing each action with `apply`. */
export function playerOf({ library, apply }, id) {
  const game = () => library.get('game', id);
  const rules = ruleSetOfGame(game(), library.get('opening', openingId(id)), library);
  const play = () => playOf(rules, game(), library);
  const store = (progress) => apply(progressChange(rules, play(), progress, library, 'Play'));
  const draw = seeded(game().seed);

  function anyAction() {
    const { setup, state, prompt } = present(play());
    if (prompt.type === 'dice' || !tableOf(setup)) return randomAction(draw, prompt);
    return { type: 'answer', answer: askBot('greedy', { setup, state, prompt, seed: 1 }).answer };
  }

  const player = {
    id,
    rules,
    game,
    play,
    now: () => present(play()),
    act: (action) => store(act(play(), action, library)),
    undo: () => store({ game: goTo(play(), lastEntered(play()).position), steps: [] }),
    /** Answers at random until `isFarEnough`, or else to the end. */
    playOn(isFarEnough = () => false) {
      for (let actions = 0; !game().result && !isFarEnough(game(), player); actions++) {
        if (actions === MOST_ACTIONS) throw new Error(`A game of ${rules.name} does not end.`);
        player.act(anyAction());
      }
      return player;
    },
  };
  return player;
}
