import { inputsOf, type Input } from './log';
import type { Play } from './play';
import type { Game, Position, Step } from './records';

/** An input of a game, and the position just before it. */
export interface Moment {
  position: Position;
  /** How many steps were finished. */
  steps: number;
  input: Input;
}

/** The finished steps that lead to a position, first to last. */
export function stepsTo(play: Play, position: Position): Step[] {
  const steps: Step[] = [];
  for (let id = position.after; id !== null; id = steps.at(-1)!.parent) steps.push(play.step(id));
  return steps.reverse();
}

/** Every input that leads to a position, first to last. */
export function momentsTo(play: Play, position: Position): Moment[] {
  const steps = stepsTo(play, position);
  const momentsOf = (after: string | null, inputs: Input[], steps: number): Moment[] =>
    inputs.map((input, index) => ({ position: { after, inputs: inputs.slice(0, index) }, steps, input }));
  return [
    ...steps.flatMap((step, index) => momentsOf(step.parent, inputsOf(step.log), index)),
    ...momentsOf(position.after, position.inputs, steps.length),
  ];
}

/** The inputs from one position to a later one on the same line of play. */
export function inputsBetween(play: Play, from: Position, to: Position): Input[] {
  return momentsTo(play, to)
    .slice(momentsTo(play, from).length)
    .map(({ input }) => input);
}

/** The last thing that a person entered, which undo would take back. */
export function lastEntered(play: Play): Moment | null {
  return momentsTo(play, play.game.at).findLast(({ input }) => input.opens) ?? null;
}

/** What redo would enter again, and where that leads. */
export function nextEntered(play: Play): { input: Input; position: Position } | null {
  const { at, tip } = play.game;
  if (!tip) return null;
  const [next, ...later] = momentsTo(play, tip).slice(momentsTo(play, at).length);
  return next
    ? { input: next.input, position: later.find(({ input }) => input.opens)?.position ?? tip }
    : null;
}

/** Moves to a position on the present line of play, backwards or forwards. Nothing is forgotten. */
export function goTo(play: Play, position: Position): Game {
  const tip = play.game.tip ?? play.game.at;
  const atTip = position.after === tip.after && position.inputs.length === tip.inputs.length;
  return { ...standingAt(play, position), tip: atTip ? null : tip };
}

/** Goes to the end of an abandoned line of play, and keeps the present one in its place. */
export function bringBack(play: Play, index: number): Game {
  const { at, tip, abandoned } = play.game;
  return { ...standingAt(play, abandoned[index]!), tip: null, abandoned: abandoned.with(index, tip ?? at) };
}

function standingAt(play: Play, at: Position): Game {
  const step = at.after === null ? null : play.step(at.after);
  return { ...play.game, at, steps: step?.number ?? 0, result: (step ?? play.opening).result };
}
