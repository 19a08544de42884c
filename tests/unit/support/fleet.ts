import { pick, points, profile, rosterOf, statLine, weapon } from './rosters';

/** About so many letters of rules, in words that no other rule has. */
export const prose = (seed, letters) =>
  Array.from(
    { length: Math.ceil(letters / 48) },
    (_, at) => `Then ${seed} may throw ${at + 1} more dice at the foe.`,
  ).join(' ');

const CORE = ['Sea Legs', 'Grog', 'Boarders', 'Salvage', 'Powder', 'Keelhaul', 'Mutiny', 'Parley'].map(
  (name) => ({
    name,
    description: prose(name, 800),
  }),
);

/** A unit of 125 points, as wordy as those of the games that people play. */
export function crew(name, { abilities = 4, models = 10, wounds = 2, place = 0 } = {}) {
  const arms = ['Musket', 'Pistol', 'Swivel gun', 'Grenado'].map((each) =>
    weapon(each, models, 'Powder, Slow'),
  );
  const cutlass = profile('Weapons', 'Cutlass', { Range: 'Melee', Dice: '2', Notes: '-' });
  return pick('unit', name, 1, {
    id: `${name} ${place}`,
    costs: points(125),
    categories: [
      { name: 'Crew', primary: true },
      { name: 'MAY_HAVE_PARROT' },
      { name: 'Faction: Reef Pirates' },
    ],
    rules: [0, 1, 2].map((at) => CORE[(place + at) % CORE.length]),
    profiles: Array.from({ length: abilities }, (_, at) =>
      profile('Abilities', `${name} trick ${at + 1}`, { Description: prose(`${name} ${at + 1}`, 280) }),
    ),
    selections: [
      pick('model', `${name} hand`, models, {
        profiles: [statLine(`${name} hand`, wounds)],
        selections: [...arms, pick('upgrade', 'Cutlass', models, { profiles: [cutlass] })],
      }),
    ],
  });
}

/** A made-up roster of 2,000 points, in 16 units that all differ. */
export const fleet = () =>
  rosterOf([...'ABCDEFGHIJKLMNOP'].map((letter, place) => crew(`Watch ${letter}`, { place })));
