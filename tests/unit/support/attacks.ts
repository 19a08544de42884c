import { GAMES } from '#shared/app/games';
import { planOf } from '#shared/attacks/plan';
import { readWeapon, ready } from '#shared/attacks/readiness';
import { sidesOf } from '#shared/attacks/sides';
import { readFaces } from '#shared/dice/reading';
import { seeded, throwDice } from '#shared/dice/roller';
import { datasheetOf, statValue } from '#shared/engine/datasheet';
import { advance } from '#shared/engine/procedure';

export const attackGame = (id) => GAMES.attacks.find((game) => game.id === id);
export const attackRules = (id) => attackGame(id).load();

const lineOf = (kind, name, values) => ({
  kind,
  name,
  values: Object.entries(values).map(([label, value]) => statValue(label, String(value))),
});

const weapon =
  (kind, usual) =>
  (name, { count, ...values } = {}) => ({
    ...lineOf(kind, name, { ...usual, ...values }),
    ...(count && { count }),
  });

export const gun = weapon('Ranged Weapons', {
  Range: '24"',
  A: 1,
  BS: '4+',
  S: 4,
  AP: 0,
  D: 1,
  Keywords: '-',
});
export const blade = weapon('Melee Weapons', {
  Range: 'Melee',
  A: 1,
  WS: '4+',
  S: 4,
  AP: 0,
  D: 1,
  Keywords: '-',
});
export const axe = weapon('Melee Weapon', { Atk: 1, Hit: '4+', Wnd: '4+', Rnd: '-', Dmg: 1, Ability: '-' });

/** A unit of models alike, with the stats of both games. `abilities` are texts by their names. */
export function squad(
  name,
  { count = 1, weapons = [], abilities = {}, keywords = [], role = '', leads, ...stats } = {},
) {
  const values = { T: 4, SV: '4+', W: 1, Save: '4+', ...stats };
  const datasheet = datasheetOf({ lines: [lineOf('Unit', name, values)], wounds: values.W, weapons });
  return {
    id: name,
    name,
    traits: {},
    leads,
    members: [{ profileId: name, name, stats: {}, count, datasheet }],
    datasheet: datasheetOf({
      role,
      keywords,
      abilities: Object.entries(abilities).map(([name, text]) => ({ name, text })),
      costs: [{ name: 'pts', value: 50 }],
    }),
  };
}

/** Each side is a unit, or a unit and its leaders. */
export function planFor(rules, attacker, target, { given = {}, standing, ...situation } = {}) {
  const side = (units) => ready(rules, sidesOf([units].flat(), rules, standing)[0], given);
  return planOf(rules, side(attacker), side(target), { melee: false, facts: {}, ...situation });
}

/** Plays a procedure with seeded dice. */
export function played(procedure, seed, round = 0) {
  const draw = seeded(seed, round);
  let next = advance(procedure, undefined);
  while (!next.done) {
    const { reading, count, sides } = next.value;
    next = advance(procedure, readFaces(reading, throwDice(draw, count, sides)));
  }
  return next.value;
}

/** Every weapon profile that game data defines, wherever it is. */
export function weaponsIn({ files }) {
  const within = (parts = []) => parts.flatMap((part) => [part, ...within(part.parts)]);
  return files
    .flatMap(({ parts, shared }) => within([...parts, ...shared]))
    .filter(
      ({ kind, typeName = '', characteristics }) =>
        kind === 'profile' && characteristics && /^(ranged|melee) weapons?$/i.test(typeName),
    )
    .map(({ typeName, name, characteristics }) =>
      lineOf(typeName, name, Object.fromEntries(characteristics.map(([, label, value]) => [label, value]))),
    );
}

/** The share of weapons whose every number is read, and whose every ability is applied or has no bearing on the dice. */
export function shareUnderstood(rules, weapons) {
  const understood = weapons
    .map((line) => readWeapon(rules, line))
    .filter(
      ({ attack, abilities }) => !Array.isArray(attack) && abilities.every(({ does }) => does !== null),
    );
  return understood.length / weapons.length;
}
