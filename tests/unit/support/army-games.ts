import { paraBellum } from '#shared/games/para-bellum/para-bellum';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { scripted, setupOf } from './script';

/** A scripted game, with what the tracker would show of it. */
export function watched(rules, setup) {
  const game = scripted(rules, setup);
  const view = () => rules.game.view(game.state, setup);
  return Object.assign(game, {
    setup,
    view,
    unit: (id) =>
      view()
        .sides.flatMap(({ units }) => units)
        .find((unit) => unit.id === id),
    /** The prompt's id and its side. */
    asks: () => [game.prompt.id, game.prompt.side],
    offered: () => game.prompt.options.map(({ id }) => id),
    /** The dice asked for, and the lowest face that succeeds. */
    needs: () => [game.prompt.count, game.prompt.reading.from],
    says: () => rules.game.words(setup).prompt(game.prompt).text,
  });
}

/** Red has won the roll-off, if there is one. Stats that are left out are 3. */
export function skirmish(red, blue, options = {}) {
  const game = watched(skirmash, setupOf(skirmash, [red, blue], options));
  return game.prompt.id === 'roll-off' ? game.play([6], [1]) : game;
}

/** The script of a SKIRMASH activation in which a figure of Manoeuvre 3 does nothing, with its Stamina die. */
export const idle = (figure, check) => [figure, 3, 'done', ...(check ? [[check]] : [])];

export const RIFLE = { name: 'Rifle', kind: 'gun', range: 24, shots: 1, strength: 3, damage: 1 };

/** Red has won the roll-off, and the players have these Command Points. Models are Modern Human Soldiers. */
export function battle(red, blue, options = {}, [first, second] = [9, 9]) {
  return watched(paraBellum, setupOf(paraBellum, [red, blue], options)).play([6], [1], { first, second });
}

/** The script of a Para Bellum order with which the unit does nothing. */
export const ordered = (unit) => [unit, 'order', 'done'];
