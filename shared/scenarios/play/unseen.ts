import type { Line } from '../../engine/log';
import type { Present } from '../../engine/play';
import type { Playable } from '../../rules/rule-set';
import { generalsIn } from '../../solo/opponent';
import type { SoFar } from '../../solo/so-far';
import { scriptOf } from '../script';
import { cueOf, type Progress } from './stage';

/** Whether it is the die for the solo opponent's reinforcements. To ask for it would tell the player that some are due. */
export function isForOpponent(rules: Playable, { prompt, setup, state }: Present, game: SoFar): boolean {
  if (prompt?.id !== 'scenario-roll') return false;
  const cue = cueOf({ rules, script: scriptOf(setup)!, setup, state, progress: state.script as Progress });
  return cue?.is === 'arrival' && generalsIn(game).some(({ side }) => side === cue.part.side);
}

/** A scenario's die that nobody was asked for. It is stored as any other, and never told. */
export function isUnseen(line: Line): boolean {
  return line.type === 'answered' && line.prompt.id === 'scenario-roll' && !line.opens;
}
