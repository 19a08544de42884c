import { withInitials, type Field } from '../../../base/fields';
import type { JsonObject } from '../../../base/json';
import { opponentOf, type Side } from '../../../rules/one-on-one';
import { OBJECTIVE, sideOf } from '../../../rules/two-sides';
import { MOST, PART_SCHEMAS, type Definition, type Part, type Turn } from '../definition';
import { ORDERS } from '../phrases';
import { ready, type Table, type UnitState } from './state';

export function scenarioFields({ turn }: Definition): Field[] {
  const choices = Object.entries(ORDERS).map(([id, words]) => ({ id, ...words }));
  const agreed: Field[] = [
    {
      id: 'phases',
      label: 'Phases',
      meaning: 'Their names, with commas between.',
      type: 'text',
      initial: turn.phases.map(({ name }) => name).join(', '),
    },
    { id: 'order', label: 'Turn order', type: 'pick', initial: turn.order, choices },
  ];
  return [
    {
      id: 'rounds',
      label: 'Rounds',
      meaning: '0 for no limit.',
      type: 'number',
      initial: turn.rounds,
      min: 0,
      max: MOST.rounds,
    },
    ...(turn.agreed ? agreed : []),
    OBJECTIVE,
  ];
}

const phaseNamed = (name: string): Part<'phase'> => ({ ...PART_SCHEMAS.phase.parse({ id: 'agreed' }), name });

/** The turn as it is played. It always has a phase. */
export function turnOf(definition: Definition, scenario: JsonObject): Turn {
  const values = withInitials(scenarioFields(definition), scenario);
  let turn = { ...definition.turn, rounds: Number(values.rounds) };
  if (turn.agreed) {
    const order = values.order as Turn['order'];
    const names = String(values.phases)
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    // Side by side, each side has a whole turn. In any other order they share every phase.
    const who = order === 'sides' ? 'first' : 'both';
    const phases = (names.length > 0 ? names : ['Action']).map((name): Part<'phase'> => {
      const known = definition.turn.phases.find((phase) => phase.name.trim() === name);
      return known && order === definition.turn.order ? known : { ...(known ?? phaseNamed(name)), who };
    });
    turn = { ...turn, order, phases, ownTurns: order === turn.order ? turn.ownTurns : order === 'sides' };
  }
  return turn.phases.length > 0 ? turn : { ...turn, phases: [phaseNamed('Action')] };
}

export function slotsIn({ phases, ownTurns }: Turn): number {
  return phases.length * (ownTurns ? 2 : 1);
}

export function phaseAt({ phases }: Turn, slot: number): Part<'phase'> {
  return phases[slot % phases.length]!;
}

/** The side that is first in this phase: where each has its own turn, the side whose turn it is. */
export function leader({ turn, state }: Table): Side {
  const lead = sideOf(state.lead ?? 'first');
  return state.slot < turn.phases.length ? lead : opponentOf(lead);
}

/** The sides that have yet to finish this phase, in their order. */
export function sidesToAct(table: Table): Side[] {
  const first = leader(table);
  const sides = { both: [first, opponentOf(first)], first: [first], second: [opponentOf(first)] };
  return sides[phaseAt(table.turn, table.state.slot).who].filter((side) => !table.state.passed[side]);
}

/** The order in force: a phase for one side needs none. */
export function orderNow({ turn, state }: Table): Turn['order'] {
  const { who, units } = phaseAt(turn, state.slot);
  return who === 'both' && units ? turn.order : 'sides';
}

/** Under initiative, the units that have yet to act: any that came on since the roll go last. Under cards, the one drawn. */
export function waiting(table: Table): UnitState[] {
  const { queue } = table.state;
  if (!queue) return [];
  const place = ({ id }: UnitState): number => (queue.includes(id) ? queue.indexOf(id) : queue.length);
  return sidesToAct(table)
    .flatMap((side) => ready(table.state, side))
    .filter(({ id }) => orderNow(table) !== 'cards' || queue.includes(id))
    .sort((a, b) => place(a) - place(b));
}

/** Whose go it is. Null when it is both sides', or dice must say. */
export function sideToAct(table: Table): Side | null {
  const { state, turn } = table;
  if (state.activation) return state.units[state.activation.unit]!.side;
  if (state.lead === null || state.stage !== 'playing') return null;
  const sides = sidesToAct(table);
  if (!phaseAt(turn, state.slot).units) return sides.length === 1 ? sides[0]! : null;
  if (state.active && sides.includes(sideOf(state.active))) return sideOf(state.active);
  const able = sides.filter((side) => ready(state, side).length > 0);
  if (['initiative', 'cards'].includes(orderNow(table)) && able.length > 0)
    return waiting(table)[0]?.side ?? null;
  return orderNow(table) === 'bag' && able.length > 1 ? null : (able[0] ?? sides[0] ?? null);
}
