import { assault, gistOf, remark, type Deed, type Story } from '../../../rules/story';

const GROUNDS: Record<string, string> = { uphill: 'uphill', wall: 'across a wall', cover: 'in cover' };
const IN_MELEE = ['blows', 'beast-blows', 'close-combat', 'impetus'];

function remarkOn(id: string, unit: string, target: string): Deed | undefined {
  const remarks: Record<string, Deed> = {
    breaks: remark(id, 6, `${unit} lost heart and fell back`, `it was too much for ${unit}, who gave ground`),
    holds: remark(id, 2, `shaken, ${unit} held on`, `${unit} stood firm through it all`),
    stampede: { ...remark(id, 8, `maddened by the missiles, ${target} stampeded`), heading: 'Stampede' },
    'knocked-out': remark(id, 6, `${target} had a gun knocked out`),
    'shot-lost': remark(id, 3, `${unit} never got a shot away`),
  };
  return remarks[id];
}

export const FEATHERSTONE_STORY: Pick<Story<unknown, unknown, unknown>, 'deeds'> = {
  deeds: ({ log, name }) =>
    log.map(gistOf).flatMap(({ id, about, dice, picked }): Deed | Deed[] => {
      const [unit, target] = [name(String(about.unit)), name(String(about.target))];
      if (id === 'ground') return picked === 'think-again' ? [] : assault('charge', about, GROUNDS[picked!]);
      if (id === 'overrun' && about.count) return [assault('charge', about), assault('fight', about)];
      if (id === 'runs')
        return {
          is: 'foiled',
          unit: String(about.unit),
          says: [
            `${unit} did not wait for the horses, and ran`,
            'the enemy broke and fled before the charge came home',
          ],
        };
      if (id === 'refuses')
        return {
          is: 'foiled',
          unit: String(about.unit),
          says: ['the horses refused at the last moment', 'the horses would not go in'],
        };
      if (id === 'melee-lost') return { is: 'beaten', units: about.units as string[] };
      if (picked === 'falls-short')
        return remark(
          'short',
          3,
          `a charge by ${unit} fell short`,
          `${unit} misjudged the distance, and never made contact`,
        );
      if (dice && IN_MELEE.includes(id)) return assault('fight', about);
      const fired = about.weapon && (dice || ['kills', 'removes'].includes(id));
      return fired ? assault('shoot', about) : (remarkOn(id, unit, target) ?? []);
    }),
};
