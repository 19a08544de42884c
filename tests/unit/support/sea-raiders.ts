import { pick, points, profile, rosterOf, statLine } from './rosters';

const ability = (name, Description) => profile('Abilities', name, { Description });
const arm = (kind, name, number, values) =>
  pick('upgrade', name, number, { profiles: [profile(kind, name, values)] });
const cutlass = (number, Dice = '2') =>
  arm('Melee Weapons', 'Cutlass', number, { Range: 'Melee', Dice, Brawl: '4+', Keywords: '-' });
const pistol = (number) => ({
  ...arm('Ranged Weapons', 'Pistol', number, { Range: '12"', Dice: '1', Aim: '5+', Keywords: 'Smoky 2' }),
  rules: [{ name: 'Smoky', description: 'Each time an attack is made with this weapon, lay smoke.' }],
});
const SWIM = { name: 'Swim', description: 'This unit can move through water as if it were your Tide phase.' };

/** 140 points of Tidewrack, with abilities that say when they are used. */
export function seaRaiders(limit = 200) {
  const captain = pick('model', 'Captain', 1, {
    costs: points(60),
    rules: [SWIM],
    profiles: [
      statLine('Captain', 4),
      ability('Grog', 'Once per battle, in your Orders phase, heal <b>one</b> wound.'),
      ability('Muster', 'This model can be attached to Deckhands.'),
    ],
    selections: [cutlass(1, '4'), pistol(1)],
  });
  const deckhands = pick('unit', 'Deckhands', 1, {
    rules: [SWIM, { name: 'Muster', description: 'A unit with an officer in it counts as one unit.' }],
    profiles: [
      statLine('Deckhand'),
      ability('Broadside', 'In your Shooting phase, re-roll ones until the end of your next Orders phase.'),
    ],
    selections: [pick('model', 'Deckhand', 10, { costs: points(80), selections: [cutlass(10), pistol(10)] })],
  });
  const weather = pick('upgrade', 'Weather', 1, { selections: [pick('upgrade', 'Squalls')] });
  const roster = rosterOf([weather, captain, deckhands], {
    id: 'raiders',
    name: 'Sea Raiders',
    costs: points(140),
    costLimits: points(limit),
  });
  roster.forces[0].rules = [
    { name: 'Plunder', description: 'At the end of your turn, score 1 for each chest.' },
  ];
  return roster;
}
