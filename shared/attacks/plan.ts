import { withInitials, type Field } from '../base/fields';
import { groupsOf } from '../base/groups';
import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { meanOf } from '../dice/chances';

import type { AttackRules, Effect, Exposed, Group, Scene, Volley } from '../rules/attacks';
import { woundsIn } from './outcome';
import type { Read, Ready, Weapon } from './readiness';
import { refuseOver } from './rolls';
import { keywordsOf, queueOf, type Place } from './sides';

/** All that the player says of an attack. */
export interface Situation {
  melee: boolean;
  facts: JsonObject;
  /** How many of a weapon are used, by its key, where that is not the usual choice. */
  counts?: Record<string, number>;
  /** The abilities that do not apply this time, by `switchOf`. */
  off?: string[];
}

export type Whose = 'attacker' | 'target';

export const switchOf = (whose: Whose, { key }: Pick<Read, 'key'>): string => `${whose} ${key}`;

/** The attacker's weapons of one sort. */
export interface Battery {
  key: string;
  name: string;
  count: number;
  most: number;
  /** The labels of its numbers that cannot be read. With any, it is not used. */
  unread: string[];
  volley(): Volley;
}

export interface Plan {
  batteries: Battery[];
  /** The facts that matter to these weapons. */
  asks: Field[];
  /** Those of the two units, and those of the weapons that we do not know of ourselves. */
  abilities: (Read & { whose: Whose })[];
  queue: Place[];
  /** The chance of each number of wounds lost, when the weapons are used in turn. */
  chances(): number[];
}

const MOST_WOUNDS = 2000;

const effectsIn = (abilities: readonly Read[]): Effect[] => abilities.flatMap(({ effects }) => effects);
const tagsOf = ({ abilities }: Weapon): string[] => [
  ...effectsIn(abilities).flatMap(({ tag }) => tag ?? []),
  ...abilities.map(({ key }) => key),
];
const unreadIn = ({ attack }: Weapon): string[] => (Array.isArray(attack) ? attack : []);

function shownAbilities(attacker: Ready, target: Ready, weapons: Weapon[]): Plan['abilities'] {
  const of = ({ groups }: Ready, bears: (effect: Effect) => unknown): Read[] =>
    [...groups.values()]
      .flatMap(({ abilities }) => abilities)
      .filter(
        ({ does, given, effects }) =>
          does === null || effects.some(bears) || (given && effects.every(isIdle)),
      );
  const isIdle = ({ attack, against, defence }: Effect): boolean => !attack && !against && !defence;
  const strange = weapons.flatMap(({ abilities }) => abilities).filter(({ does, given }) => !does || given);
  const all = [
    ...[...strange, ...of(attacker, ({ attack }) => attack)].map((each) => ({
      ...each,
      whose: 'attacker' as const,
    })),
    ...of(target, ({ against, defence }) => against ?? defence).map((each) => ({
      ...each,
      whose: 'target' as const,
    })),
  ];
  return groupsOf(all, (each) => switchOf(each.whose, each)).map(
    (same) => same.find(({ does }) => does) ?? same[0]!,
  );
}

/** One unit's attack on another. Throws an `InputError` if the target's stats cannot be read. */
export function planOf(rules: AttackRules, attacker: Ready, target: Ready, situation: Situation): Plan {
  const { melee, counts = {}, off = [] } = situation;
  const on = (whose: Whose, abilities: readonly Read[]): Read[] =>
    abilities.filter((ability) => !off.includes(switchOf(whose, ability)));
  const weaponsOf = (group: Group): Weapon[] =>
    attacker.groups.get(group)!.weapons.filter((weapon) => weapon.melee === melee && weapon.count > 0);
  const effectsOn = (weapon: Weapon, group: Group): Effect[] => {
    const lent = rules.isApart?.(tagsOf(weapon)) ? [] : attacker.groups.get(group)!.abilities;
    return effectsIn(on('attacker', [...weapon.abilities, ...lent]));
  };

  const asked = new Set([
    ...rules.asks(melee),
    ...attacker.side.groups.flatMap((group) =>
      weaponsOf(group).flatMap((weapon) => effectsOn(weapon, group).flatMap(({ asks = [] }) => asks)),
    ),
  ]);
  const relevant = Object.entries(situation.facts).filter(([id]) => asked.has(id));
  const facts = withInitials(rules.facts, Object.fromEntries(relevant));
  const keywords = new Set(target.side.groups.flatMap(({ sheet }) => keywordsOf(sheet)));
  const scene: Scene = { facts, melee, keywords };

  const guards = [...target.groups].map(([group, { abilities, defence: bare }]) => {
    if (!bare)
      throw new InputError(`The stats of ${group.name} cannot be read. Correct them on its datasheet.`);
    const [defence, own] = [{ ...bare }, on('target', abilities)];
    for (const effect of effectsIn(own)) effect.defence?.(defence, scene);
    return { group, defence, own };
  });
  const common = guards[0]!.own.filter(({ key }) =>
    guards.every(({ own }) => own.some((each) => each.key === key)),
  );
  const queue = queueOf(target.side, rules.leaderFirst?.(facts));
  refuseOver(MOST_WOUNDS, woundsIn(queue), 'wounds');
  const models = queue.map(({ group, wounds }): Exposed => ({
    wounds,
    leader: group.leader,
    defence: guards.find((each) => each.group === group)!.defence,
  }));

  function attackWith(weapon: Weapon, group: Group): object {
    const attack = { ...(weapon.attack as object) };
    for (const effect of effectsOn(weapon, group)) effect.attack?.(attack, scene);
    for (const effect of effectsIn(common)) effect.against?.(attack, scene);
    return attack;
  }

  const held = attacker.side.groups.flatMap((group) => {
    const all = weaponsOf(group).map((weapon) => ({
      weapon,
      attack: unreadIn(weapon).length > 0 ? null : attackWith(weapon, group),
    }));
    const usable = all.filter(({ attack }) => attack);
    const carried = usable.map(({ weapon, attack }) => {
      let worth: number | undefined;
      const solved = (): number => meanOf(rules.volley(attack, 1, models, scene).solve([1]));
      return {
        name: weapon.name,
        count: weapon.count,
        tags: tagsOf(weapon),
        worth: () => (worth ??= solved()),
      };
    });
    const chosen = rules.choose(carried, group, scene);
    // Models with abilities of their own, such as a leader, throw apart from others with the same weapon.
    const lent = attacker.groups
      .get(group)!
      .abilities.filter(({ effects }) => effects.some(({ attack }) => attack));
    const key = lent.map((each) => each.key).join();
    return all.map((each) => ({
      ...each,
      key: each.weapon.key + key,
      chosen: chosen[usable.indexOf(each)] ?? 0,
    }));
  });
  const batteries = groupsOf(held, ({ key }) => key).map((same): Battery => {
    const { key, weapon, attack } = same[0]!;
    const most = attack ? same.reduce((sum, each) => sum + each.weapon.count, 0) : 0;
    const count = Math.min(counts[key] ?? same.reduce((sum, { chosen }) => sum + chosen, 0), most);
    const volley = (): Volley => rules.volley(attack, count, models, scene);
    return { key, name: weapon.name, count, most, unread: unreadIn(weapon), volley };
  });
  const used = batteries.filter(({ count }) => count > 0);

  return {
    batteries,
    asks: rules.facts.filter(({ id }) => asked.has(id)),
    get abilities() {
      return shownAbilities(
        attacker,
        target,
        held.map(({ weapon }) => weapon),
      );
    },
    queue,
    chances: () => used.reduce((lost, { volley }) => volley().solve(lost), [1]),
  };
}
