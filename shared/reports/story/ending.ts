import { nameOf } from '../../base/names';
import { sheetIn } from '../../engine/sheet/sheet';
import { leadIn, scoresOf } from '../../engine/sheet/totals';
import { additionsIn } from '../../engine/umpire';
import { listed } from '../../rules/wording';
import { UNDER_A_MARKER } from '../../solo/markers';
import { sheetInWords, verdictOf } from '../../tracker/sheet-words';
import type { Course } from '../course';
import type { Exhibit, Written } from '../model';
import { scoreline } from './scoring';
import { finished, inWords, some, type Voice } from './voice';

function victoryOnPoints({ turns, nouns }: Course, winner: number, scores: number[], voice: Voice): string {
  const [who, line, { by }] = [voice.side(winner), scoreline(scores), leadIn(scores)!];
  const earlier = turns
    .slice(0, -1)
    .map(({ number, scores = [] }) => ({ number, scores, behind: Math.max(...scores) - scores[winner]! }));
  const [worst] = earlier.toSorted((a, b) => b.behind - a.behind);
  const noun = nouns[0].toLowerCase();
  if (worst && worst.behind > 0)
    return `trailing by ${inWords(worst.behind)} after ${noun} ${worst.number}, ${who} came back to win ${line}`;
  if (by <= scores[winner]! / 10)
    return `${by <= 2 ? 'it could hardly have been closer' : 'it was a close thing'}, but ${who} took it ${line}`;
  if (earlier.length >= 2 && earlier.every(({ scores }) => leadIn(scores)?.side === winner))
    return `${who} led from the first ${noun} to the last, and won ${line}`;
  return by >= Math.max(scores[winner]! / 2, 3)
    ? `${who} ran out a clear winner, ${line}`
    : `${who} won the day, ${line}`;
}

function outcomeOf(course: Course, voice: Voice): string {
  const { rules, play, cast, turns, nouns } = course;
  const { state, strength, number } = turns.at(-1)!;
  const { winner } = play.game.result!;
  const scores = scoresOf(rules.game, state, cast);
  const verdict = verdictOf(rules, state, cast);
  const lead = leadIn(scores ?? []);
  if (scores && (state.ending ?? 'open') === 'open') {
    if (lead && lead.side === winner) return victoryOnPoints(course, winner, scores, voice);
    if (!lead && winner === null)
      return `nothing could part them, and it ended in a draw at ${scoreline(scores)}`;
  }
  if (verdict) return verdict;
  const after = `after ${inWords(number)} ${nouns[number === 1 ? 0 : 1].toLowerCase()}`;
  if (winner === null) return `${after}, it ended in a draw`;
  const measure = rules.game.story?.strength?.name;
  const [left, began] = [strength?.[winner], course.opening.strength?.[winner]];
  const spare =
    left === began
      ? ', without a scratch'
      : `, with ${left! <= 2 ? 'just ' : ''}${left} of ${began} ${measure} left`;
  return `${voice.side(winner)} won ${after}${measure ? spare : ''}`;
}

function bonusesOf({ cast, turns }: Course, voice: Voice): string | undefined {
  const columns = sheetIn(turns.at(-1)!.state, cast);
  const earned = (cast.sheet?.mission.bonuses ?? []).flatMap((bonus, at) => {
    const sides = columns.flatMap(({ bonuses }, side) => (bonuses[at] ? voice.side(side) : []));
    return sides.length > 0
      ? `${listed(sides)} ${sides.length > 1 ? 'each ' : ''}added ${bonus.points} for ${nameOf(bonus)}`
      : [];
  });
  return earned.length > 0 ? `in the final count, ${earned.join('; ')}` : undefined;
}

function honoursOf(kills: ReadonlyMap<string, number>, voice: Voice): string | undefined {
  const most = Math.max(...kills.values());
  const best = [...kills.keys()].filter((unit) => kills.get(unit) === most);
  if (most < 2 || best.length > 2) return undefined;
  return best.length === 1
    ? `the honours went to ${voice.name(best[0]!)}, with ${some(most, 'kill')} for ${voice.side(voice.sideOf(best[0]!))}`
    : `${voice.names(best)} shared the honours, with ${some(most, 'kill')} each`;
}

/** Who won and how, what it cost, and which unit did most. */
export function tellEnding(course: Course, kills: ReadonlyMap<string, number>, voice: Voice): Written[] {
  const { rules, play, cast, turns } = course;
  const { state } = turns.at(-1)!;
  const over = play.game.result !== null;
  const views = rules.game.view?.(state, cast).sides ?? [];
  const losses = views.flatMap(({ losses, units }, side) => {
    const real = losses.filter((loss) => !loss.startsWith('0 '));
    return units.length > 0
      ? `${voice.side(side)} ${over ? '' : 'had '}lost ${listed(real) || 'nothing'}`
      : [];
  });
  const clauses = [
    over && bonusesOf(course, voice),
    over ? outcomeOf(course, voice) : 'the game is not over yet',
    losses.join('; '),
    over && honoursOf(kills, voice),
  ];
  // None of these is varied, so its words are its facts.
  return clauses.flatMap((clause) => (clause ? { facts: clause, text: finished(clause) } : []));
}

/** The score sheet's totals, and what became of each unit. */
export function reckonings(
  { cast, hidden, turns, left, sizeOf }: Course,
  kills: ReadonlyMap<string, number>,
): Exhibit[] {
  const { state } = turns.at(-1)!;
  const { marks } = additionsIn(state);
  const totals = sheetInWords(state, cast).map(({ label, value }) => `${label}: ${value}`);
  const tables = cast.sides
    .filter(({ units }) => units.length > 0 && left.size > 0)
    .map(({ name, units }): Exhibit => {
      const rows = units.map((unit) => {
        const [now, size] = [left.get(unit.id)!, sizeOf(unit)];
        const fate =
          now === 0 ? (size > 1 ? 'wiped out' : 'fell') : size > 1 ? `${now} of ${size} left` : 'survived';
        const noted = [fate, ...(now > 0 ? (marks[unit.id]?.markers ?? []) : []), marks[unit.id]?.note];
        return [
          unit.name,
          now > 0 && hidden.includes(unit.id)
            ? UNDER_A_MARKER.toLowerCase()
            : noted.filter(Boolean).join(', '),
          ...(kills.size > 0 ? [String(kills.get(unit.id) ?? 0)] : []),
        ];
      });
      return {
        type: 'table',
        title: name,
        head: ['Unit', 'Fate', ...(kills.size > 0 ? ['Kills'] : [])],
        rows,
      };
    });
  return [
    ...(totals.length > 0 ? [{ type: 'list' as const, title: 'The score', items: totals }] : []),
    ...tables,
  ];
}
