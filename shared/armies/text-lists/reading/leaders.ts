// Who has joined whom, which each layout says in its own way.
import { groupsOf } from '../../../base/groups';
import type { ListedUnit } from '../list';
import { revealed } from '../marks';

/** `next` is a leader of the next `bodyguard`. The others name a unit, as in `Wardens[2]` for the second of that name. */
export type Bond = { is: 'next' | 'bodyguard' } | { is: 'leading' | 'led'; other: string };

export function bondIn(text: string): Bond | undefined {
  const as =
    /^(?:attached as|attachée? en tant que|ange\p{L}{1,12} als|adjunt[ao] como|aggregat[ao] come) ?: ?/iu.exec(
      text,
    );
  if (as)
    return { is: /bodyguard|gardes? du corps|leibw|escolta|guardia/i.test(text) ? 'bodyguard' : 'next' };
  const named = /^(leading|supporting|attached to):? (?=\S)/i.exec(text);
  if (!named) return undefined;
  return { is: /^att/i.test(named[1]!) ? 'led' : 'leading', other: text.slice(named[0].length) };
}

/** Gives each leader its `leads`, and gives back the bonds that name no unit of the list. */
export function join<Bonded extends { unit: ListedUnit; bond: Bond }>(
  units: ListedUnit[],
  bonds: Bonded[],
): Bonded[] {
  const keyOf = (name: string): string => revealed(name).trim().toLowerCase();
  const byName = new Map(
    groupsOf(units, ({ name }) => keyOf(name)).map((same) => [keyOf(same[0]!.name), same]),
  );
  const named = (other: string): ListedUnit | undefined => {
    const [mark = '', place = 1] = /\[(\d{1,4})\]$/.exec(other) ?? [];
    return byName.get(keyOf(other.slice(0, other.length - mark.length)))?.[Number(place) - 1];
  };
  const waiting: ListedUnit[] = [];
  return bonds.filter(({ unit, bond }) => {
    if (!('other' in bond)) {
      if (bond.is === 'next') waiting.push(unit);
      else for (const leader of waiting.splice(0)) leader.leads = unit.id;
      return false;
    }
    const other = named(bond.other);
    if (!other || other === unit) return true;
    if (bond.is === 'leading') unit.leads = other.id;
    else other.leads ??= unit.id;
    return false;
  });
}
