import { nameOf } from '../../base/names';
import { cardLineOf, sheetIn } from '../../engine/sheet/sheet';
import { leadIn } from '../../engine/sheet/totals';
import { listed } from '../../rules/wording';
import type { Course, Standing } from '../course';
import type { Written } from '../model';
import { finished, inWords, some, type Voice } from './voice';

/** "25–20", with the leader's first. */
export function scoreline(scores: readonly number[]): string {
  return scores.toSorted((a, b) => b - a).join(scores.some((score) => score < 0) ? ' to ' : '–');
}

/** What a side wrote on the score sheet for a round. */
export function pointsTaken(
  { cast, sheet, turns, nouns }: Course,
  round: number,
  side: number,
  voice: Voice,
): Written[] {
  if (!sheet) return [];
  const { mission } = cast.sheet!;
  const { names } = sheetIn(turns.at(-1)!.state, cast)[side]!;
  const cards = turns
    .flatMap(({ moves }) => moves.flatMap(({ log }) => log))
    .flatMap((line) => (line.type === 'sheet' && line.edit.is === 'card' ? line.edit : []))
    .filter((edit) => edit.side === side && edit.round === round && edit.points)
    .flatMap((edit) => mission.cards.filter(({ id }) => id === edit.card).map((card) => `“${nameOf(card)}”`));
  const lines = mission.lines.flatMap((line, at) => {
    const points = sheet[side]!.counted[at]![round - 1];
    const name =
      line === cardLineOf(mission) && cards.length > 0
        ? listed(cards)
        : names[at]
          ? `“${names[at]}”`
          : nameOf(line);
    return points ? { points, name } : [];
  });
  if (lines.length === 0) return [];
  const [who, total] = [voice.side(side), sheet[side]!.rounds[round - 1]!];
  const points = `${total} ${Math.abs(total) === 1 ? 'point' : 'points'}`;
  const from =
    mission.lines.length === 1 && cards.length === 0
      ? ''
      : lines.length === 1
        ? `, ${total > 1 ? 'all ' : ''}from ${lines[0]!.name}`
        : `: ${listed(lines.map(({ points, name }) => `${points} for ${name}`))}`;
  const earlier = sheet[side]!.rounds.slice(0, round - 1);
  const isBest =
    earlier.length >= 2 &&
    total > Math.max(...earlier) &&
    Math.max(...earlier) > 0 &&
    total === Math.max(...sheet[side]!.rounds);
  const noun = nouns[0].toLowerCase();
  const text = isBest
    ? voice.vary(
        'best-round',
        `${who} had the best ${noun} yet, with ${points}${from}`,
        `${who} stepped up a gear and took ${points}${from}`,
      )
    : voice.vary(
        'scored',
        `${who} scored ${points}${from}`,
        `${who} banked ${points}${from}`,
        `the ${noun} was worth ${points} to ${who}${from}`,
        `${who} picked up ${points}${from}`,
      );
  return [{ facts: `points ${side} ${lines.map(({ points }) => points).join()}`, text: finished(text) }];
}

function leadInWords(was: number[], now: number[], what: string, voice: Voice): string {
  const [before, after, line] = [leadIn(was), leadIn(now), scoreline(now) + what];
  if (!after)
    return voice.vary(
      'level',
      `that left it all square, at ${line}`,
      `there was nothing between them: ${line}`,
    );
  const leader = voice.side(after.side);
  if (!before)
    return voice.vary(
      'ahead',
      `that put ${leader} ahead, ${line}`,
      `${leader} ${after.by > 5 ? 'went' : 'edged'} in front, ${line}`,
    );
  if (before.side !== after.side)
    return voice.vary(
      'overtook',
      `the lead changed hands, and ${leader} now had it, ${line}`,
      `${leader} overtook ${voice.side(before.side)} to lead ${line}`,
    );
  if (after.by > before.by)
    return voice.vary(
      'stretched',
      `${leader} stretched the lead to ${line}`,
      `${leader} pulled further away, ${line}`,
      `the gap grew to ${inWords(after.by)}, at ${line}`,
    );
  if (after.by < before.by)
    return voice.vary(
      'narrowed',
      `the gap closed to ${inWords(after.by)}, with ${leader} still ahead ${line}`,
      `${leader} held on to a shrinking lead, ${line}`,
    );
  return `${leader} stayed ${inWords(after.by)} ahead, ${line}`;
}

/** How the sides stand after a turn, if that has changed. */
export function standingInWords(
  { rules, cast, sheet }: Course,
  was: Standing,
  now: Standing,
  voice: Voice,
): Written[] {
  const changed = (key: 'scores' | 'strength'): boolean => !!now[key] && now[key].join() !== was[key]?.join();
  if (changed('scores')) {
    const counted = sheet ? '' : ` on ${rules.game.score!(now.state, cast)!.name.toLowerCase()}`;
    const text = leadInWords(was.scores ?? [], now.scores!, counted, voice);
    return [{ facts: `score ${now.scores!.join()}`, text: finished(text) }];
  }
  if (!changed('strength') || now.strength!.length !== 2 || now.strength!.includes(0)) return [];
  const [a, b] = now.strength as [number, number];
  const [first, second] = [voice.side(0), voice.side(1)];
  const measure = rules.game.story?.strength?.name;
  const amount = measure ? `${a} ${measure}` : a > 12 || b > 12 ? `${a} ${voice.noun}s` : some(a, voice.noun);
  const other = measure || a > 12 || b > 12 ? b : inWords(b);
  const text =
    a === b
      ? `each side now had ${amount}`
      : voice.vary(
          'strength',
          `that left ${first} with ${amount}, and ${second} with ${other}`,
          `${first} now had ${amount}, against ${other} for ${second}`,
          `the count stood at ${amount} for ${first} and ${other} for ${second}`,
        );
  return [{ facts: `strength ${a} ${b}`, text: finished(text) }];
}
