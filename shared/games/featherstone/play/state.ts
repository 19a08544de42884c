import type { Setup, Unit } from '../../../engine/setup';
import type { Side } from '../../../rules/one-on-one';
import type { Options } from '../options';
import { squadOf, type Rulebook, type Stats } from '../squad';

export type GameSetup = Setup<Stats, Options>;

/** Stands for no unit and no side, where a correction must be able to pick that. */
export const NONE = 'none';

type SideOrNone = typeof NONE | `${Side}`;
export type Phase = 'move' | 'fire' | 'melee' | 'morale' | 'end' | 'objective';

/** `free` is for troops to whom it makes no difference whether they moved. */
export type Move =
  | 'stay'
  | 'free'
  | 'short'
  | 'move'
  | 'gallop'
  | 'charge'
  | 'gallopCharge'
  | 'overrun'
  | 'obstacle'
  | 'crossing';

/** How a charge comes in. */
export type Ground = 'level' | 'uphill' | 'wall' | 'open' | 'cover';

/** What is left of a member of a unit. */
export type Muster = {
  figures: number;
  guns: number;
  /** Casualties that have not yet come off. */
  figuresHit: number;
  gunsHit: number;
  /** Its figures as the turn began. */
  began: number;
  /** For each off-table gun, the unit that it is ranged in on, and the unit whose observer did it. */
  aims: { target: string; observer: string }[];
};

/** What the rules remember of a unit for one turn. */
function freshTurn(): UnitTurn {
  return { move: 'stay', declared: false, closed: false, fired: 0, fought: [], owes: 0, tested: false };
}

type UnitTurn = {
  move: Move;
  /** It is charging or overrunning, and has yet to say whom. */
  declared: boolean;
  /** Its mounted charge has been played. */
  closed: boolean;
  fired: number;
  /** Every unit of the melee that it fought. */
  fought: string[];
  /** The longest distance that it must fall back. */
  owes: number;
  tested: boolean;
};

export type UnitState = UnitTurn & {
  members: Muster[];
  lastMove: Move;
  /** The unit that it went into contact with. A melee is all the units that these links join. */
  foe: string;
  ground: Ground;
};

export type Orders = { text: string; moves: Record<string, Move> };

/** How far the present phase has got. */
type Progress = {
  flank: typeof NONE | 'left' | 'right';
  moved: [boolean, boolean];
  /** Written, and not yet revealed. */
  orders: [Orders | null, Orders | null];
  /** The units that have fire markers, in order, and how many of them have been called. */
  markers: string[];
  called: number;
  placing: SideOrNone;
  passed: [boolean, boolean];
  firing: string;
  target: string;
};

export type State = Progress & {
  turn: number;
  lastTurn: number;
  phase: Phase;
  /** Who moves first when the sides alternate. */
  first: SideOrNone;
  units: Record<string, UnitState>;
  outcome: SideOrNone | 'draw';
};

function freshPhase(): Progress {
  return {
    flank: NONE,
    moved: [false, false],
    orders: [null, null],
    markers: [],
    called: 0,
    placing: NONE,
    passed: [false, false],
    firing: NONE,
    target: NONE,
  };
}

export function enter(state: State, phase: Phase): void {
  Object.assign(state, freshPhase(), { phase });
}

export function beginNextTurn(state: State): void {
  for (const unit of Object.values(state.units)) {
    Object.assign(unit, freshTurn(), { lastMove: unit.move });
    for (const member of unit.members) member.began = member.figures;
  }
  state.turn += 1;
  state.lastTurn = Math.max(state.lastTurn, state.turn);
  enter(state, 'move');
}

export function deploy(book: Rulebook, state: State, unit: Unit<Stats>): void {
  const members = unit.members.map((member): Muster => {
    const { figures, guns, troop } = squadOf(book, member);
    const aims = Array.from({ length: troop.arm === 'offTable' ? figures : 0 }, () => ({
      target: NONE,
      observer: NONE,
    }));
    return { figures, guns, figuresHit: 0, gunsHit: 0, began: figures, aims };
  });
  state.units[unit.id] = { ...freshTurn(), members, lastMove: 'stay', foe: NONE, ground: 'level' };
}

export function openingState(book: Rulebook, { sides, scenario }: GameSetup): State {
  const lastTurn = typeof scenario.turns === 'number' ? scenario.turns : book.options.dayTurns;
  const state: State = {
    ...freshPhase(),
    turn: 1,
    lastTurn,
    phase: 'move',
    first: NONE,
    units: {},
    outcome: NONE,
  };
  for (const unit of sides.flatMap(({ units }) => units)) deploy(book, state, unit);
  return state;
}
