import type { Bout, EventView } from '#shared/events/model';
import { boutName, outcomeInWords, sideName } from '#shared/events/words';
import type { Side } from '#shared/rules/one-on-one';

/** What stands beside a side's name: its score if one was typed, or a sign of how it did. */
export function markOf({ outcome, fights, status }: Bout, side: Side): string {
  if (!outcome) return status === 'playing' ? '…' : fights.length > 0 ? '=' : '';
  if (outcome.by === 'walkover') return outcome.winner === side ? 'w/o' : '';
  const score = fights.at(-1)?.score;
  if (score && outcome.by !== 'coin') return String(score[side]);
  return outcome.winner === null ? '½' : outcome.winner === side ? '✓' : '';
}

/** Where a side of the losers' bracket will come from, short enough for a card: "Loser of round 2, bout 3". */
export function fallenFrom(view: EventView, bout: Bout, side: Side): string {
  return sideName(view, bout, side).replace("Winners' round", 'round');
}

/** All that a bout's card shows, as a sentence. */
export function describeBout(view: EventView, bout: Bout): string {
  const sides = `${sideName(view, bout, 0)} against ${sideName(view, bout, 1)}`;
  return [`${boutName(view, bout)}: ${sides}`, outcomeInWords(view, bout)].filter(Boolean).join('. ');
}
