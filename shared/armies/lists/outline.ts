// A list as the builder shows it: by force, and then by role.
import { showNumber } from '../../base/locale';
import type { Force, Selection } from '../../catalogues/evaluation';
import { toldApart } from '../../rules/line-up';
import { isPoints } from '../currencies';

export interface Section {
  force: Force;
  parent?: Force;
  depth: number;
  /** Those that have any units, in the force's order. A leader comes after the unit that it has joined, in its role. */
  roles: { id: string; name: string; units: Selection[] }[];
  /** The id of the unit that each such leader is shown under. */
  hosts: Map<string, string>;
}

export const called = ({ customName, name }: { customName?: string; name: string }): string =>
  customName || name;

/** "85 pts", however the data spells its points, or the number alone. */
export function showCost(amount: number, currency = ''): string {
  return `${showNumber(amount)} ${isPoints(currency) ? 'pts' : currency}`.trim();
}

function hostsIn({ selections }: Force): Section['hosts'] {
  const joined = new Map(selections.map(({ id, joins }) => [id, joins[0] ?? '']));
  const hosts = new Map<string, string>();
  for (const { id } of selections) {
    // One that joins a leader goes where that leader goes. Those that join each other in a ring stay where they are.
    const chain = new Set([id]);
    for (const link of chain) if (joined.has(joined.get(link)!)) chain.add(joined.get(link)!);
    const last = [...chain].at(-1)!;
    if (last !== id && !chain.has(joined.get(last)!)) hosts.set(id, last);
  }
  return hosts;
}

function rolesOf(force: Force, hosts: Section['hosts']): Section['roles'] {
  const leaders = force.selections.filter(({ id }) => hosts.has(id));
  const roles = new Map(force.roles.map((role) => [role.id, called(role)]));
  function roleOf({ categories }: Selection): string {
    const id = categories.find(({ primary }) => primary)?.id ?? '';
    return roles.has(id) ? id : '';
  }
  return [...roles.set('', 'Other')].flatMap(([id, name]) => {
    const units = force.selections
      .filter((unit) => !hosts.has(unit.id) && roleOf(unit) === id)
      .flatMap((unit) => [unit, ...leaders.filter((leader) => hosts.get(leader.id) === unit.id)]);
    return units.length > 0 ? { id, name, units } : [];
  });
}

/** Each force is followed by those inside it. */
export function outlineOf(forces: readonly Force[], parent?: Force, depth = 0): Section[] {
  return forces.flatMap((force) => {
    const hosts = hostsIn(force);
    return [
      { force, parent, depth, roles: rolesOf(force, hosts), hosts },
      ...outlineOf(force.forces, force, depth + 1),
    ];
  });
}

/** Forces and units, from top to bottom. */
export function linesOf(outline: readonly Section[]): (Force | Selection)[] {
  return outline.flatMap(({ force, roles }) => [force, ...roles.flatMap(({ units }) => units)]);
}

/** The name of each line by its id. Those that would share one are lettered, as their cards are. */
export function namesIn(outline: readonly Section[]): Map<string, string> {
  const lines = linesOf(outline);
  return new Map(toldApart(lines.map(called)).map((name, at) => [lines[at]!.id, name]));
}

/** The lines among which one can be moved: a unit's role, the leaders of one unit, or the forces beside a force. */
export function peersOf(outline: readonly Section[], id: string): string[] {
  const own = outline.find(({ force }) => force.id === id);
  if (own) return outline.filter(({ parent }) => parent === own.parent).map(({ force }) => force.id);
  const peers = outline.flatMap(({ roles, hosts }) =>
    roles.map(({ units }) =>
      units.map((unit) => unit.id).filter((other) => hosts.get(other) === hosts.get(id)),
    ),
  );
  return peers.find((ids) => ids.includes(id)) ?? [];
}

/** "Sergeant, 4 × Marine, Banner": what was chosen for a unit, level by level. It is for one of `among` alike. */
export function choicesInWords(unit: Selection, among = 1): string {
  const counts = new Map<string, number>();
  const queue = [...unit.selections];
  for (const choice of queue) {
    counts.set(called(choice), (counts.get(called(choice)) ?? 0) + choice.number / among);
    queue.push(...choice.selections);
  }
  return [...counts]
    .map(([name, count]) => (count === 1 ? name : `${showNumber(count)} × ${name}`))
    .join(', ');
}
