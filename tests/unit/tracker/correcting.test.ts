import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { correctionTo, shownValue } from '#shared/engine/correcting';
import { duel } from '#shared/games/duel/duel';
import { ancients, horseAndMusket } from '#shared/games/featherstone/featherstone';
import { ANY_GAME } from '#shared/games/home-made/any-game';
import { paraBellum } from '#shared/games/para-bellum/para-bellum';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { lineUp } from '#shared/rules/line-up';
import { logOf } from '#shared/reports/log';
import { RAIDERS, rulesFrom } from '../support/home-made';
import { setupOf } from '../support/script';
import { storedGame } from '../support/stored-game';

const anyGame = rulesFrom(ANY_GAME);

/** A game whose first unit is corrected as in the dialog: by labels, and with the values that the player sees. */
function umpiring(rules, red, blue = {}) {
  const game = storedGame(rules.game, lineUp(rules, setupOf(rules, [[red], [blue]])));
  function offered(label) {
    const { state, setup } = game.present();
    return rules.game.correctable(state, setup).find(({ field }) => field.label === label);
  }
  return {
    ...game,
    offered,
    shows: (label) => shownValue(offered(label), game.present().state),
    tile: () => rules.game.view(game.present().state, game.present().setup).sides[0].units[0],
    story: () => logOf(rules, game.play, game.present()).flatMap(({ lines }) => lines),
    correct(values) {
      const wanted = Object.entries(values).map(([label, value]) => [offered(label), value]);
      game.act({ type: 'correction', values: correctionTo(rules.game, game.present(), wanted) });
    },
  };
}

test.each([...RULE_SETS, anyGame].map((rules) => [rules.name, rules]))('%s offers every stat', (_, rules) => {
  const { state, setup } = umpiring(rules, {}).present();
  const ids = rules.game.correctable(state, setup).map(({ field }) => field.id);
  const fields = rules.profile.fields(setup.options, setup.sides[0].units[0].members[0].stats);
  expect(ids).toEqual(expect.arrayContaining(fields.map(({ id }) => id)));
});

describe.each(
  [
    [skirmash, { stamina: 5 }, 'Wounds left', 'Stamina'],
    [paraBellum, { endurance: 5 }, 'Endurance left', 'Endurance'],
    [anyGame, { wounds: 5 }, 'Wounds left', 'Wounds each'],
  ].map(([rules, ...rest]) => [rules.name, rules, ...rest]),
)('in %s', (_, rules, stats, left, stat) => {
  test('what is left is the same in the dialog, on the tile and in the log', () => {
    const game = umpiring(rules, stats);
    game.correct({ [left]: 4 });
    expect([game.shows(left), game.tile().tracks[0].left]).toEqual([4, 4]);
    expect(game.story()).toEqual([`Corrected by hand: a1, ${left}, from 5 to 4`]);
    game.correct({ [left]: 0 });
    expect([game.shows(left), game.tile().status]).toEqual([0, 'out']);
  });

  test('what is left is measured against a stat that is corrected with it', () => {
    const game = umpiring(rules, stats);
    game.correct({ [left]: 2, [stat]: 3 });
    expect(game.tile().tracks).toMatchObject([{ left: 2, of: 3 }]);
    expect(() => game.correct({ [left]: 3, [stat]: 2 })).toThrow(
      `${left} must be a whole number from 0 to 2.`,
    );
  });
});

test('of several models, only the wounded one falls, and the last can be stood up again', () => {
  const game = umpiring(anyGame, { wounds: 18, count: 2 });
  const label = 'Wounds left on the wounded one';
  const left = () => game.tile().tracks.map((track) => track.left);
  game.correct({ [label]: 0 });
  expect(left()).toEqual([1, 18]);
  game.correct({ [label]: 0 });
  game.correct({ [label]: 7 });
  expect(left()).toEqual([1, 7]);
});

test("a duellist's turn is begun again with its new stats, which outlast a reload and go with an undo", () => {
  const game = umpiring(duel, { class: 'shooter', speed: 5, attack: 2 }, { speed: 1 });
  const first = game.present();
  expect(first.prompt).toMatchObject({ id: 'hit', count: 2 });
  game.correct({ Attack: 7, 'Full Health': 4 });
  game.reload();
  const { prompt, state } = game.present();
  expect([prompt.count, state.turns, state.sides[0]]).toEqual([
    7,
    first.state.turns,
    { ...first.state.sides[0], health: 4 },
  ]);
  expect(game.story()[0]).toBe('Corrected by hand: a1, Attack, from 2 to 7; a1, Full Health, from 10 to 4');
  game.undo();
  expect(game.present().prompt.count).toBe(2);
});

test.each([
  ['an earlier turn', 1],
  ['the same turn', 6],
])('the log tells a throw of %s by the stats that it was made with', (_, face) => {
  const game = umpiring(
    duel,
    { class: 'shooter', speed: 5, attack: 1, rules: ['skilled'] },
    { class: 'shooter', speed: 1 },
  );
  game.act({ type: 'answer', answer: { type: 'faces', faces: [face] } });
  const told = () => game.story().find((line) => line.includes(`[${face}]`));
  const before = told();
  game.correct({ 'Special rules': [] });
  expect([before, told()]).toEqual([expect.stringContaining('Skilled'), before]);
});

test("Featherstone's troops change their type, and a gun its crew", () => {
  const troops = umpiring(ancients, { count: 10 });
  const { choices } = troops.offered('Troop type').field;
  const before = troops.tile().stats;
  troops.correct({ 'Troop type': choices.at(-1).id });
  expect(troops.tile().stats).not.toBe(before);

  const gun = horseAndMusket.army.kit
    .flatMap(({ members }) => members)
    .find(({ stats }) => horseAndMusket.profile.fields({}, stats).some(({ id }) => id === 'crew'));
  const battery = umpiring(horseAndMusket, gun.stats);
  battery.correct({ Crew: '2' });
  expect(battery.tile().tracks[0]).toEqual({ label: 'Crew', left: 2, of: 2 });
});

test("an imported model's stat line is corrected as text", () => {
  const game = umpiring(anyGame, RAIDERS);
  game.correct({ T: '6', 'Flamer, A': '2D6' });
  expect(game.tile().stats).toContain('T\u00a06');
  expect(game.shows('Flamer, A')).toBe('2D6');
  expect(game.play.opening.setup.sides[0].units[0].members[0].datasheet).toEqual(RAIDERS.datasheet);
  const [line] = game.present().setup.sides[0].units[0].members[0].datasheet.lines;
  expect(line.values).toContainEqual({ label: 'T', value: '6', number: 6 });
});
