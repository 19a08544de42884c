import { groupsOf } from '../../base/groups';
import { nameOf } from '../../base/names';
import type { Line } from '../../engine/log';
import { additionsIn } from '../../engine/umpire';
import type { Playable } from '../../rules/rule-set';
import { assault, gistOf, remark, type Deed } from '../../rules/story';
import { scriptOf } from '../../scenarios/script';
import type { Move } from '../course';
import type { Voice } from './voice';

/** What one unit suffered, and how many models it had left afterwards. */
export interface Harm {
  unit: string;
  models: number;
  wounds: number;
  left: number;
}

/** All the shots at one unit in a turn, or all that took part in one melee. */
export interface Clash {
  is: 'clash';
  how: 'shoot' | 'fight' | 'attack';
  by: string[];
  on: string[];
  charged: boolean;
  /** False for a charge that came to no blows. */
  joined: boolean;
  manner?: string;
  foiled?: string[];
  beaten: string[];
  harms: Harm[];
}

export type Remark = Extract<Deed, { is: 'remark' }>;
type Assault = Extract<Deed, { by: string[] }>;

export interface Action {
  /** In the order in which they ended. */
  happenings: (Clash | Remark)[];
  /** Losses that no attack accounts for, as are those entered by hand. */
  strays: Harm[];
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

/** Read from the state, since the players may bring them on, and so may a scenario. */
function arrivals({ before, after }: Move, voice: Voice): Deed[] {
  const fresh = additionsIn(after).reinforcements.slice(additionsIn(before).reinforcements.length);
  return groupsOf(fresh, ({ side }) => String(side)).map((group) => {
    const [units, side] = [voice.names(group.map(({ unit }) => unit.id)), voice.side(group[0]!.side)];
    return remark(
      'reinforced',
      7,
      `${units} came on to reinforce ${side}`,
      `help arrived for ${side} in the shape of ${units}`,
    );
  });
}

/** What any game's umpire can do. */
function umpired(line: Line, { setup }: Move, voice: Voice): Deed[] {
  const { id, about } = gistOf(line);
  const event = id === 'scenario-event' && scriptOf(setup)?.events.find((each) => each.id === about.id);
  if (event) {
    const name = `“${nameOf(event)}”`;
    return [remark('event', 7, `fortune took a hand: ${name}`, `the game took a new turn: ${name}`)];
  }
  if (line.type !== 'sheet' || line.edit.is !== 'use' || !line.edit.used) return [];
  const [side, { ability }] = [voice.side(line.edit.side), line.edit];
  return [remark('used', 5, `${side} called on ${ability}`, `${side} chose this moment for ${ability}`)];
}

function deedsOf({ game }: Playable, move: Move, voice: Voice): Deed[] {
  const own =
    game.story?.deeds?.({ ...move, name: voice.name }) ??
    move.log.map((line) => assault('attack', gistOf(line).about));
  return [...arrivals(move, voice), ...move.log.flatMap((line) => umpired(line, move, voice)), ...own];
}

/** Gathers the steps of a turn into clashes. `kills` is added to, by each unit's id. */
export function actionIn(
  rules: Playable,
  moves: readonly Move[],
  voice: Voice,
  kills: Map<string, number>,
): Action {
  const action: Action = { happenings: [], strays: [] };
  const clashes = (): Clash[] => action.happenings.filter((each) => each.is === 'clash');
  const chargers = new Set<string>();
  /** Each loss as it was entered, so that a model which is put back takes back the latest. */
  const entered: { harm: Harm; killer?: string }[] = [];

  function join({ is, by, on, manner }: Assault): Clash {
    const how = is === 'charge' ? 'fight' : is;
    const isPart = (clash: Clash): boolean =>
      how === 'fight'
        ? [...by, ...on].some((id) => clash.by.includes(id) || clash.on.includes(id))
        : clash.on[0] === on[0];
    const charged = is === 'charge' || (how === 'fight' && by.some((id) => chargers.has(id)));
    const known = clashes().find((clash) => clash.how === how && isPart(clash));
    const clash: Clash = known ?? {
      is: 'clash',
      how,
      by,
      on,
      charged,
      joined: false,
      manner,
      beaten: [],
      harms: [],
    };
    const sameWay = voice.sideOf(by[0]!) === voice.sideOf(clash.by[0]!);
    if (how !== 'fight' && manner !== clash.manner) delete clash.manner;
    clash.by = union(clash.by, sameWay ? by : on);
    clash.on = union(clash.on, sameWay ? on : by);
    clash.joined ||= is !== 'charge';
    action.happenings = [...action.happenings.filter((each) => each !== clash), clash];
    return clash;
  }

  function harmIn(harms: Harm[], unit: string): Harm {
    if (!harms.some((harm) => harm.unit === unit)) harms.push({ unit, models: 0, wounds: 0, left: 0 });
    return harms.find((harm) => harm.unit === unit)!;
  }

  function putBack(unit: string): void {
    const at = entered.findLastIndex(({ harm }) => harm.unit === unit);
    const [undone] = at < 0 ? [] : entered.splice(at, 1);
    if (!undone) return;
    Object.assign(undone.harm, { models: undone.harm.models - 1, left: undone.harm.left + 1, wounds: 0 });
    if (undone.killer) kills.set(undone.killer, kills.get(undone.killer)! - 1);
  }

  for (const move of moves) {
    const struck = new Map<string, { clash: Clash; by: string[] }>();
    const wounds = new Map<string, number>();
    for (const deed of deedsOf(rules, move, voice)) {
      if (deed.is === 'remark') action.happenings.push(deed);
      else if (deed.is === 'hurt') wounds.set(deed.unit, (wounds.get(deed.unit) ?? 0) + deed.wounds);
      else if (deed.is === 'beaten') for (const { clash } of struck.values()) clash.beaten = deed.units;
      else if (deed.is === 'foiled') {
        const clash = clashes().find(
          ({ how, by, on }) => how === 'fight' && [...by, ...on].includes(deed.unit),
        );
        if (clash) clash.foiled = deed.says;
      } else if (deed.is === 'charge' && deed.on.length === 0) deed.by.forEach((id) => chargers.add(id));
      else {
        const on = deed.on.filter((id) => voice.sideOf(id) !== voice.sideOf(deed.by[0] ?? id));
        const clash = on.length > 0 && join({ ...deed, on });
        if (clash && deed.is !== 'charge') for (const id of on) struck.set(id, { clash, by: deed.by });
      }
    }
    for (const [unit, left] of move.has) {
      const lost = (move.had.get(unit) ?? left) - left;
      for (let back = 0; back < -lost; back++) putBack(unit);
      if (lost <= 0 && !wounds.get(unit)) continue;
      const { clash, by = [] } = struck.get(unit) ?? {};
      const harm = harmIn(clash?.harms ?? action.strays, unit);
      Object.assign(harm, {
        left,
        models: harm.models + Math.max(lost, 0),
        wounds: harm.wounds + (wounds.get(unit) ?? 0),
      });
      for (let model = 0; model < lost; model++) {
        const killer = by[model % by.length];
        entered.push({ harm, killer });
        if (killer) kills.set(killer, (kills.get(killer) ?? 0) + 1);
      }
    }
  }

  const unopposed = [...chargers].filter(
    (id) => !clashes().some(({ how, by }) => how === 'fight' && by.includes(id)),
  );
  if (unopposed.length > 0) {
    const who = voice.names(unopposed);
    action.happenings.push(remark('charged', 5, `${who} charged in`, `${who} went in with a charge`));
  }
  const isReal = ({ models, wounds }: Harm): boolean => models + wounds > 0;
  for (const clash of clashes()) clash.harms = clash.harms.filter(isReal);
  return { ...action, strays: action.strays.filter(isReal) };
}
