import { scripted, setupOf } from './script';

/**
 * A scripted game of one of Featherstone's rule sets, in which Red has already won the roll-off. Units are a1, a2, …
 * and b1, b2, ….
 */
export function battle(
  rules,
  red,
  blue,
  { options = {}, scenario = {}, english = false, from = (state) => void state } = {},
) {
  const setup = setupOf(rules, [red, blue], options, scenario);
  setup.sides[0].traits = { english };
  const game = scripted(rules, setup, (state) => {
    state.first = '0';
    from(state);
  });
  const words = rules.game.words(setup);
  const view = () => rules.game.view(game.state, setup);
  const row = (id) => game.prompt.questions.find((question) => question.id === id);
  return Object.assign(game, {
    setup,
    view,
    seen: (id) =>
      view()
        .sides.flatMap(({ units }) => units)
        .find((unit) => unit.id === id),
    left: (id) => game.state.units[id].members.reduce((sum, { figures }) => sum + figures, 0),
    each: (id) => game.state.units[id].members.map(({ figures }) => figures),
    owes: (id) => game.state.units[id].owes,
    offered: () => game.prompt.options.map(({ id }) => id),
    moves: (id) => row(id)?.options.map((option) => option.id),
    row: (id) => words.question(game.prompt, row(id)),
    asked: () => words.prompt(game.prompt),
    told: () => game.log.filter((line) => line.type === 'note').map((line) => words.note(line).text),
    odds: () =>
      Object.fromEntries(
        rules.game.odds(game.prompt, game.state, setup).map(({ label, chance }) => [label, chance]),
      ),
    /** Takes each first option and each form as offered, up to the next prompt with this id. */
    until(id) {
      while (game.prompt.id !== id) {
        if (game.prompt.type === 'dice' || game.prompt.id === 'objective')
          throw new Error(`"${game.prompt.id}" came before "${id}".`);
        game.play(game.prompt.type === 'facts' ? {} : game.prompt.options[0].id);
      }
      return game;
    },
    /** Red's unit charges, and the game goes on to the first dice or the end of the turn. */
    charge(ground = 'level', unit = 'a1', target = 'b1', move = 'charge') {
      game.play({ [unit]: move }, target, ground);
      while (['move', 'shooter', 'marker'].includes(game.prompt.id))
        game.play(game.prompt.type === 'facts' ? {} : game.prompt.options[0].id);
      return game;
    },
  });
}

export const of = (type, count = 1, more = {}) => ({ type, count, ...more });

export const times = (count, face) => Array(count).fill(face);
