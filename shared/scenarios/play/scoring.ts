import { choose, note, observe, type Procedure } from '../../engine/procedure';
import type { Facts, Question } from '../../engine/prompts';
import type { Unit } from '../../engine/setup';
import { writeOnSheet } from '../../engine/sheet/sheet';
import { leadIn } from '../../engine/sheet/totals';
import { SIDES } from '../../rules/one-on-one';
import { areasNamed, isInside } from '../../table/zones';
import { MOST, type Objective } from '../scenario';
import { isDestroyed, isWipedOut, type Progress, type Stage } from './stage';

export const NOBODY = 'nobody';

export function scorersOf({ side }: Objective): number[] {
  return side === null ? [...SIDES] : [side];
}

/** In a game, units of one name have their letters added to it. */
export function isTarget({ unit: wanted }: Objective, { id, name }: Unit<unknown>): boolean {
  return wanted === '' || name === wanted || name === `${wanted} ${id}`;
}

/** For each side, how many of its units are in a zone. Null off the virtual table. */
function occupants(stage: Stage, zone: string): number[] | null {
  const places = stage.rules.game.story?.places?.(stage.state);
  const areas = areasNamed(stage.script.map, zone);
  if (!places || areas.length === 0) return null;
  const isIn = (unit: Unit): boolean =>
    !isDestroyed(stage, unit) && areas.some((area) => isInside(area, places[unit.id]!));
  return stage.setup.sides.map(({ units }) => units.filter(isIn).length);
}

/** For each side, how many times it scores an objective now. Null if only the players can tell. */
function seen(stage: Stage, objective: Objective, gone: boolean[]): number[] | null {
  const { rules, setup, progress } = stage;
  if (objective.for === 'destroy') {
    if (!rules.campaign?.survivors || setup.sides.some(({ units }) => units.length === 0)) return null;
    return SIDES.map((side) => {
      const fallen = setup.sides[1 - side]!.units.filter(
        (unit) => isTarget(objective, unit) && isDestroyed(stage, unit),
      );
      return fallen.length - (progress.paid[objective.id]?.[side] ?? 0);
    });
  }
  // A side that is alone on the table has the time to walk there.
  if (objective.for === 'hold' && gone.includes(true)) return gone.map((each) => Number(!each));
  const inside = occupants(stage, objective.zone);
  if (objective.for === 'count' || !inside) return inside;
  return SIDES.map((side) => Number(leadIn(inside)?.side === side));
}

function questionsOn(objective: Objective): Question[] {
  const { id } = objective;
  if (objective.for !== 'hold') {
    const range = { initial: 0, min: 0, max: MOST.count };
    return scorersOf(objective).map((side) => ({
      type: 'number',
      id: `${id}:${side}`,
      about: { id, side },
      ...range,
    }));
  }
  const options = [NOBODY, ...SIDES.map(String)].map((id) => ({ id }));
  return [{ type: 'pick', id, about: { id }, initial: NOBODY, options, remember: `scenario:${id}` }];
}

function told({ id, for: kind }: Objective, facts: Facts): number[] {
  return SIDES.map((side) =>
    Number(kind === 'hold' ? facts[id] === String(side) : (facts[`${id}:${side}`] ?? 0)),
  );
}

function endingAt({ rules, state, setup, script, progress }: Stage, gone: boolean[]): Progress['ended'] {
  if (gone.includes(true)) return 'wipe-out';
  if (progress.turn >= script.turns) return 'time';
  return rules.game.result(state, setup) ? 'early' : null;
}

/** Scores the turn that is over and, if it was the last, the game. */
export function* closeTurn(stage: Stage): Procedure {
  const { rules, script, setup, state, progress } = stage;
  const { turn } = progress;
  const goneNow = (): boolean[] => SIDES.map((side) => isWipedOut(stage, side));
  const ended = endingAt(stage, goneNow());
  // The turns that a wipe-out cuts short are still held by whoever is left.
  const turnsOf = (objective: Objective): number[] => {
    const { from } = objective;
    if (from === null) return ended ? [turn] : [];
    const last = ended === 'wipe-out' && objective.for === 'hold' ? script.turns : turn;
    return Array.from({ length: last - turn + 1 }, (_, later) => turn + later).filter((each) => each >= from);
  };
  const due = script.objectives.filter((objective) => turnsOf(objective).length > 0);
  // A zone has one holder, however many objectives name it.
  const askedAs = (objective: Objective): Objective =>
    objective.for === 'hold' && objective.zone !== ''
      ? due.find((each) => each.for === 'hold' && each.zone === objective.zone)!
      : objective;
  const questions = [...new Set(due.map(askedAs))].flatMap((objective) =>
    seen(stage, objective, goneNow()) ? [] : questionsOn(objective),
  );
  const ask = { id: 'scenario-objectives', side: null, about: { turn, last: ended !== null } };
  const facts = questions.length > 0 ? yield* observe(ask, questions) : {};

  for (const objective of due) {
    const times = seen(stage, objective, goneNow()) ?? told(askedAs(objective), facts);
    const { id } = objective;
    if (objective.for === 'destroy')
      progress.paid[id] = SIDES.map((side) => (progress.paid[id]?.[side] ?? 0) + times[side]!);
    for (const side of scorersOf(objective).filter((each) => times[each] !== 0)) {
      const [points, rounds] = [times[side]! * objective.points, turnsOf(objective)];
      for (const round of rounds) writeOnSheet(state, setup, { is: 'score', side, line: id, round, points });
      yield note('scenario-scores', { id, side, points: points * rounds.length });
    }
  }
  const own = rules.game.result(state, setup);
  if (own) progress.winner = own.winner;
  else if (ended && script.objectives.length === 0) {
    const options = [...SIDES.map(String), NOBODY].map((id) => ({ id }));
    const { id } = yield* choose({ id: 'scenario-winner', side: null }, options);
    progress.winner = id === NOBODY ? null : Number(id);
  }
  Object.assign(progress, ended ? { ended } : { turn: turn + 1, tried: [] });
}
