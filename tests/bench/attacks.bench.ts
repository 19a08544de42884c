import { solveMatchups } from '#shared/attacks/matchups';
import { sidesOf } from '#shared/attacks/sides';
import { withInitials } from '#shared/base/fields';
import { attackRules, gun, shareUnderstood, squad, weaponsIn } from '../unit/support/attacks';
import { HAS_REAL_DATA, realGame } from '../unit/support/game-data';
import { type Measurement, time } from './support/measure';

/** Twenty units with four sorts of weapon each. Every other one has a leader who saves differently. */
function army() {
  return Array.from({ length: 20 }, (_, at) => [
    squad(`Unit ${at}`, {
      count: [10, 20, 5, 3][at % 4],
      W: [2, 1, 3, 6][at % 4],
      T: 3 + (at % 7),
      SV: `${3 + (at % 4)}+`,
      abilities: at % 3 ? {} : { 'Feel No Pain 5+': '' },
      weapons: [
        gun('Rifle', { A: 2, Keywords: 'Rapid Fire 1, Sustained Hits 1, Twin-linked' }),
        gun('Sidearm', { Keywords: 'Pistol' }),
        gun('Tube - wide', { count: 2, A: 'D6+1', Keywords: 'Blast, Devastating Wounds' }),
        gun('Tube - narrow', { count: 2, S: 9, AP: -2, D: 'D6', Keywords: 'Melta 2' }),
      ],
    }),
    ...(at % 2
      ? []
      : [
          squad(`Leader ${at}`, {
            W: 5,
            SV: '2+',
            leads: `Unit ${at}`,
            weapons: [gun('Relic', { D: 'D3' })],
          }),
        ]),
  ]).flat();
}

async function understood(id, zip): Promise<Measurement> {
  const weapons = weaponsIn(await realGame(zip));
  const figure = 100 * shareUnderstood(await attackRules(id), weapons);
  return {
    work: `understood, of the ${weapons.length} weapons in ${zip}`,
    figure,
    unit: '%',
    target: { atLeast: 95 },
  };
}

async function grid(id): Promise<Measurement> {
  const [rules, sides] = [await attackRules(id), sidesOf(army(), { joinsLeaders: true })];
  const situation = { melee: false, facts: { halfRange: true } };
  const figure = await time(() =>
    solveMatchups(rules, { attackers: sides, targets: sides, situation, given: {} }),
  );
  return {
    work: `20 units against 20, half with leaders (${id})`,
    figure,
    unit: 'ms',
    target: { atMost: 1000 },
  };
}

export default async (): Promise<Measurement[]> => {
  const { calculation } = await attackRules('40k10');
  const values = withInitials(calculation.arguments({}), {
    ...{
      count: 20,
      attacks: '6',
      sustained: '1',
      damage: 'D3',
      rerollHits: 'failed',
      rerollWounds: 'failed',
    },
    ...{ models: 20, wounds: 3, feelNoPain: 5 },
  });
  return [
    {
      work: '120 attacks with re-rolls, Sustained Hits and D3 damage',
      figure: await time(() => calculation.chances(values, {})),
      unit: 'ms',
      target: { atMost: 50 },
    },
    await grid('40k10'),
    await grid('40k11'),
    ...(HAS_REAL_DATA
      ? [await understood('40k10', '40k10-whole.zip'), await understood('aos4', 'aos4-data.zip')]
      : []),
  ];
};
