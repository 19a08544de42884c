import { datasheetOf, statValue } from '#shared/engine/datasheet';
import { define } from '#shared/games/home-made/definition';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { ruleSetFrom } from '#shared/games/home-made/home-made';
import { watched } from './army-games';
import { setupOf } from './script';

export const [YOU_GO_I_GO, PHASED, HIT_WOUND_SAVE, POWDER_AND_SABRE] = EXAMPLES;

export const rulesFrom = (given) => ruleSetFrom('home-test', define(given));

/** A scripted game in which Red is first. */
export function playing(given, red, blue, scenario = {}) {
  const rules = rulesFrom(given);
  const game = watched(rules, setupOf(rules, [red, blue], {}, scenario));
  return game.prompt.id === 'lead' ? game.play('first') : game.play([6], [1]);
}

const line = (kind, name, values, count) => ({
  kind,
  name,
  values: Object.entries(values).map(([label, value]) => statValue(label, value)),
  ...(count && { count }),
});

/** A unit as an imported roster gives it. */
export const RAIDERS = {
  datasheet: datasheetOf({
    lines: [line('Unit', 'Raider', { M: '6"', BS: '3+', T: '4', W: '2', Sv: '5+' })],
    weapons: [line('Ranged', 'Flamer', { A: 'D6', AP: '-1' }, 2), line('Melee', 'Axe', { A: '2', AP: '0' })],
    wounds: 2,
  }),
  common: datasheetOf({
    role: 'Troops',
    abilities: [{ name: 'Stealth', text: 'Hard to <see>.' }],
    equipment: ['2 × Flamer'],
    keywords: ['Infantry'],
    costs: [
      { name: 'PL', value: 4 },
      { name: 'pts', value: 85 },
    ],
  }),
};
