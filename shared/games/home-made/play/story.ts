import { nameOf } from '../../../base/names';
import { assault, gistOf, remark, type Deed, type Story } from '../../../rules/story';
import { byId, type Definition } from '../definition';

/** The rules say only what an attack is called. One whose name gives no hint is told as a plain attack. */
function sortOf(name: string): 'shoot' | 'fight' | 'attack' {
  if (/shoot|shot|\bfire|ranged|volley|missile/i.test(name)) return 'shoot';
  return /fight|m[eê]l[eé]e|close combat|assault|hand.to.hand/i.test(name) ? 'fight' : 'attack';
}

export function storyOf({ attacks, markers }: Definition): Story<unknown, unknown, unknown> {
  return {
    deeds: ({ log, name }) =>
      log.map(gistOf).flatMap(({ id, about }): Deed[] => {
        const unit = String(about.unit);
        if (id === 'routed')
          return [remark('routed', 4, `${name(unit)} broke and ran`, `the nerve of ${name(unit)} gave way`)];
        if (id === 'result' && about.target !== unit)
          return [assault(sortOf(byId(attacks, about.attack)?.name ?? ''), about)];
        if (id === 'harmed') return [{ is: 'hurt', unit, wounds: Number(about.wounds) }];
        const marker = id === 'marked' && byId(markers, about.marker);
        return marker
          ? [
              remark(
                'marked',
                2,
                `${name(unit)} ended up ${nameOf(marker)}`,
                `the fighting left ${name(unit)} ${nameOf(marker)}`,
              ),
            ]
          : [];
      }),
    luck({ id, side, about }) {
      if (id !== 'roll' || side === null) return null;
      return { side, low: byId(attacks, about.attack)?.rolls[Number(about.place)]?.test === 'sum-at-most' };
    },
  };
}
