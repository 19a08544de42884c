import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { duel } from '#shared/games/duel/duel';
import { startingSquares } from '#shared/games/duel/options';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { SPECIAL_RULE_IDS } from '#shared/games/duel/special-rules';
import { asText, tellerFor } from '#shared/tracker/transcript';
import { oneIn, oneOf, randomOptions } from './random-play';
import { scripted, setupOf } from './script';

export const optionsWith = (values = {}) => withInitials(duel.options, values);

export const published = (name) => PUBLISHED_32.find((entrant) => entrant.name === name);

/** A Fighter with 3 in each stat, but for what is given. */
export const statsWith = (stats = {}) => withInitials(duel.profile.fields(optionsWith()), stats);

/** The rows of a file in tests/fixtures/duel, by its headings. */
export function vectors(name) {
  const text = readFileSync(new URL(`../../fixtures/duel/${name}.tsv`, import.meta.url), 'utf8');
  const [head, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((row) =>
    Object.fromEntries(head.map((key, at) => [key, /^[\d.]+$/.test(row[at]) ? Number(row[at]) : row[at]])),
  );
}

export function expectOdds(odds, expected, what = '') {
  for (const key of ['win', 'loss', 'draw', 'turns']) {
    const error = Math.abs(odds[key] - expected[key]);
    expect(error, `${what} ${key}: ${odds[key]}, not ${expected[key]}`).toBeLessThan(
      key === 'turns' ? 1e-6 : 1e-9,
    );
  }
}

/**
 * Red against Blue, played from a script. Red is to move, with the two on squares 4 and 5, unless `from` says
 * otherwise. `red` and `blue` there change how each stands.
 */
export function fight(a = {}, b = {}, { options, squares = [4, 5], active = 'a', red, blue } = {}) {
  const setup = setupOf(duel, [[{ name: 'Red', ...a }], [{ name: 'Blue', ...b }]], options);
  const game = scripted(duel, setup, (state) => {
    state.active = active;
    [red, blue].forEach((condition, side) =>
      Object.assign(state.sides[side], { square: squares[side] }, condition),
    );
  });
  const tell = tellerFor(duel, setup);
  return Object.assign(game, {
    setup,
    each: (key) => game.state.sides.map((condition) => condition[key]),
    asks: () => `${['Red', 'Blue'][game.prompt.side]} ${game.prompt.id} ${game.prompt.count}`,
    told: () => game.log.map((line) => asText(tell(line, game.state))),
  });
}

/** Two combatants, legal or not, under random house rules whose starting squares do not clash. */
export function randomDuel(draw, { mostHealth, mostAttack }) {
  const options = randomOptions(draw, duel);
  [options.firstSquare, options.secondSquare] = startingSquares(options);
  const upTo = (most) => draw(oneIn(draw, 8) ? 0 : 1, most);
  const combatant = () => ({
    speed: upTo(5),
    attack: upTo(mostAttack),
    defence: upTo(7),
    health: draw(1, mostHealth),
    class: oneOf(draw, ['fighter', 'skirmisher', 'shooter']),
    rules: SPECIAL_RULE_IDS.filter(() => oneIn(draw, 3)),
  });
  const [a, b] = [combatant(), combatant()];
  return { a, b, options, setup: setupOf(duel, [[a], [b]], options) };
}
