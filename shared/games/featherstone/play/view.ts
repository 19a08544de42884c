import { counted } from '../../../base/counted';
import { inches } from '../../../base/lengths';
import { SIDES, type Side } from '../../../rules/one-on-one';
import type { Sentence } from '../../../rules/rule-set';
import type { SideView, TableView, Track, UnitView } from '../../../rules/table-view';
import { fullMove } from '../allowance';
import { COUNTED, countedAs, figuresIn, inLossOrder, isOnTable, pointsIn, sum, type Counted } from '../squad';
import { idsOf, isAlive, present, strengthOf, unitIn, type Battle, type Formation } from './battle';
import { hitsOn } from './casualties';
import { nextCharge } from './charge';
import { inContactWith, nextMelee } from './contact';
import { placers } from './fire';
import { nextToTest } from './morale';
import { nextToDeclare, nextToMove } from './movement';
import { isBlown } from './moves';
import { canFire } from './shots';
import { NONE, type Move, type Phase, type State } from './state';
import { timeOfDay } from './turn';

export const PHASES: Record<Phase, string> = {
  move: 'Movement',
  fire: 'Fire',
  melee: 'Melee',
  morale: 'Morale',
  end: 'End of the turn',
  objective: 'End of the game',
};

const MOVE_TAGS: Partial<Record<Move, string>> = {
  short: 'short move',
  move: 'moved',
  gallop: 'galloped',
  charge: 'charged',
  gallopCharge: 'galloped',
  overrun: 'moved',
  obstacle: 'at an obstacle',
  crossing: 'crossing',
};

export function titleOf({ turn, phase }: State): string {
  return `Turn ${turn}: ${PHASES[phase].toLowerCase()}`;
}

export function viewOf(battle: Battle): TableView {
  const { state, options } = battle;
  const acting = actingIn(battle);
  const verdict = verdictOf(battle);
  return {
    clock: [
      timeOfDay(state.turn, options),
      `Turn ${state.turn} of ${Math.max(state.lastTurn, state.turn)}`,
      PHASES[state.phase],
    ],
    active: activeSide(battle, acting),
    sides: SIDES.map((side) => sideView(battle, side, acting)),
    ...(verdict && { verdict }),
  };
}

function actingIn(battle: Battle): Formation[] {
  const one = (unit: Formation | undefined): Formation[] => (unit ? [unit] : []);
  switch (battle.state.phase) {
    case 'move':
      return one(nextToDeclare(battle));
    case 'fire':
      return one(unitIn(battle, battle.state.firing));
    case 'melee':
      return nextCharge(battle) ? one(nextCharge(battle)) : (nextMelee(battle)?.flat() ?? []);
    case 'morale':
      return one(nextToTest(battle));
    default:
      return [];
  }
}

function activeSide(battle: Battle, acting: Formation[]): number | null {
  const { state, options, period } = battle;
  if (acting.length > 0) return acting.length === 1 ? acting[0]!.side : null;
  if (state.phase === 'fire' && period.fire === 'markers' && state.placing !== NONE)
    return placers(battle)[0] ?? null;
  const undecided =
    options.turnOrder === 'flanks' || (options.turnOrder === 'alternate' && state.first === NONE);
  return state.phase === 'move' && !undecided ? (nextToMove(battle) ?? null) : null;
}

function sideView(battle: Battle, side: Side, acting: Formation[]): SideView {
  const units = battle.units.filter((unit) => unit.side === side);
  const [full, now] = [units.flatMap(({ squads }) => squads), units.flatMap(present)];
  const views = units.map((unit) => unitView(battle, unit, acting));
  const tallies = tallied(units);
  const counters = tallies.map(({ label, left }) => ({ label, value: left }));
  const losses = tallies.map(({ left, of, noun }) => `${of - left} of ${counted(of, COUNTED[noun])}`);
  if (battle.period.melee === 'modern') return { counters, units: views, losses };
  return {
    counters: [...counters, { label: 'Points', value: pointsIn(now) }],
    units: views,
    losses: [...losses, `${pointsIn(full) - pointsIn(now)} of ${pointsIn(full)} points`],
  };
}

/** Figures, teams, vehicles and off-table guns, each counted apart. */
function tallied(units: readonly Formation[]): (Track & { noun: Counted })[] {
  const [full, now] = [units.flatMap(({ squads }) => squads), units.flatMap(present)];
  return [...new Set(full.filter(({ figures }) => figures > 0).map(countedAs))].map((noun) => ({
    noun,
    label: noun[0]!.toUpperCase() + noun.slice(1),
    left: figuresIn(now.filter((squad) => countedAs(squad) === noun)),
    of: figuresIn(full.filter((squad) => countedAs(squad) === noun)),
  }));
}

function tracksOf(unit: Formation): Track[] {
  const tracks = tallied([unit]).map(({ label, left, of }) => ({ label, left, of }));
  const guns = sum(unit.squads, ({ guns }) => guns);
  if (guns === 0) return tracks;
  const left = sum(unit.now.members, ({ guns }) => guns);
  return [
    { ...tracks[0]!, label: 'Crew' },
    { label: 'Guns', left, of: guns },
  ];
}

function unitView(battle: Battle, unit: Formation, acting: Formation[]): UnitView {
  const squads = isAlive(unit) ? present(unit) : unit.squads;
  const lead =
    inLossOrder(squads).find(({ weapons }) => weapons.length > 0) ??
    inLossOrder(squads)[0] ??
    unit.squads[0]!;
  const missile = battle.period.meleeDice === 'either' ? lead.weapons[0]?.name.toLowerCase() : undefined;
  const guns = sum(squads, (squad) => squad.guns);
  const observer = !lead.troop.observes && squads.some(({ troop }) => troop.observes);
  const pace = isOnTable(lead) ? inches(fullMove(squads, battle.options)) : undefined;
  return {
    id: unit.id,
    status: statusOf(battle, unit, acting),
    stats: [guns > 0 ? counted(guns, COUNTED.guns) : lead.troop.short, pace, missile, observer && 'observer']
      .filter(Boolean)
      .join(' · '),
    tracks: tracksOf(unit),
    tags: isAlive(unit) ? tagsOf(battle, unit) : [],
  };
}

function statusOf(battle: Battle, unit: Formation, acting: Formation[]): UnitView['status'] {
  const { state } = battle;
  if (strengthOf([unit]) === 0) return 'out';
  if (acting.includes(unit)) return 'acting';
  if (state.target === unit.id || (state.phase === 'melee' && acting[0]?.now.foe === unit.id))
    return 'targeted';
  if (state.phase === 'move') return state.moved[unit.side] ? 'done' : 'ready';
  return state.phase === 'fire' && !canFire(battle, unit) ? 'done' : 'ready';
}

function tagsOf(battle: Battle, unit: Formation): string[] {
  const { phase, markers, called } = battle.state;
  const { now, id } = unit;
  const foes = idsOf(inContactWith(battle, unit));
  const marker = markers.indexOf(id);
  const aims = new Set(
    now.members.flatMap(({ aims }) => aims.map(({ target }) => target)).filter((aim) => aim !== NONE),
  );
  return [
    hitsOn(unit) > 0 && `${hitsOn(unit)} hit`,
    foes.length > 0 && `melee with ${foes.join(', ')}`,
    now.owes > 0 && `back ${inches(now.owes)}`,
    marker >= 0 && marker >= called - 1 && `marker ${marker + 1}`,
    phase === 'fire' && now.fired > 0 && 'fired',
    (phase === 'move' || phase === 'fire') && foes.length === 0 && now.fired === 0 && MOVE_TAGS[now.move],
    phase === 'move' && isBlown(unit) && 'must walk',
    aims.size > 0 && `ranged on ${[...aims].join(', ')}`,
  ].filter((tag) => typeof tag === 'string');
}

function verdictOf({ state, setup }: Battle): Sentence | undefined {
  if (state.outcome === NONE) return undefined;
  const objective = String(setup.scenario.objective ?? '').trim();
  const taker = state.outcome === 'draw' ? 'Neither side' : setup.sides[Number(state.outcome)]!.name;
  return {
    rule: 'who-won',
    text: `${taker} took the objective${objective && `, “${objective}”,`} by turn ${state.turn}.`,
  };
}
