import { momentsTo, stepsTo, type Moment } from '../engine/history';
import type { Play } from '../engine/play';
import type { Position } from '../engine/records';
import { withReinforcements } from '../engine/umpire';
import type { Playable } from '../rules/rule-set';
import { isUnseen } from '../scenarios/play/unseen';
import { faceDown } from '../solo/markers';
import { hiddenIn } from './chronicle';
import { labelOf, tellerFor } from './transcript';

export interface HistoryEntry {
  /** The step that it was part of. */
  title: string;
  label: string;
  /** Where the game stood after it. */
  position: Position;
}

/** The inputs that the history lists. */
export function momentsSeen(play: Play, end: Position): Moment[] {
  return momentsTo(play, end).filter(({ input }) => !isUnseen(input));
}

/** The start of the game and every input since, along the line of play that leads to `end`. */
export function historyOf(rules: Playable, play: Play, end = play.game.tip ?? play.game.at): HistoryEntry[] {
  const moments = momentsSeen(play, end);
  const states = [play.opening, ...stepsTo(play, end)].map(({ state }) => state);
  const cast = withReinforcements(play.opening.setup, states.at(-1)!);
  for (const input of end.inputs)
    if (input.type === 'reinforcement') cast.sides[input.side]?.units.push(input.unit);
  const setup = faceDown(cast, hiddenIn(play));
  const tell = tellerFor(rules, setup);
  const entries = moments.map(({ steps, input }, index) => ({
    title: rules.game.title(states[steps]!, setup),
    label: labelOf(tell, input, states[steps]!),
    position: moments[index + 1]?.position ?? end,
  }));
  return [{ title: '', label: 'The start of the game', position: moments[0]?.position ?? end }, ...entries];
}

/** A line of play, by how it ends. */
export function summaryOf(rules: Playable, play: Play, end: Position): string {
  const { title, label } = historyOf(rules, play, end).at(-1)!;
  return [title, label].filter(Boolean).join(' · ');
}
