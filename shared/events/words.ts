import { counted } from '../base/counted';
import { winInWords } from '../rules/wording';
import { isBracket, type Bout, type EventView, type Standing } from './model';
import type { EventRecord, Format } from './records';
import { tieBreaksOf } from './standings';

export const FORMAT_WORDS: Record<Format, { name: string; blurb: string }> = {
  knockout: { name: 'Knockout', blurb: 'One loss and you are out. Any byes go to the top seeds.' },
  double: {
    name: 'Double knockout',
    blurb: 'Two losses and you are out. The grand final is played again if the unbeaten finalist loses it.',
  },
  league: { name: 'League', blurb: 'Everyone meets everyone.' },
  swiss: { name: 'Swiss', blurb: 'A few rounds, in which nobody goes out and those on like points meet.' },
};

/** How the standings are ordered, a sentence at a time. */
export function standingsRules({ format }: Pick<EventRecord, 'format'>): string[] {
  if (isBracket({ format })) {
    return [
      'Entrants are placed by how far they got. Those who went out in one round share a place, and are listed by seed.',
      'A drawn bout is fought again, and after three draws a coin decides.',
    ];
  }
  const tieBreaks = tieBreaksOf(format).map(({ name, meaning }) => `${name}: ${meaning}.`);
  return [
    `A win${format === 'swiss' ? ', a walkover or a bye' : ' or a walkover'} is 1 point, and a draw is ½.`,
    `${format === 'swiss' ? 'A bye or a walkover' : 'A walkover'} counts once its round has begun.`,
    'Ties are broken by these in turn, and then by seed.',
    ...tieBreaks,
    'Those who dropped out are placed last.',
  ];
}

/** "2½". */
export function showPoints(points: number): string {
  if (points < 0) return `−${showPoints(-points)}`;
  const fraction = { 0.25: '¼', 0.5: '½', 0.75: '¾' }[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** "Final", or "Round 2, bout 3". */
export function boutName({ rounds }: EventView, bout: Bout): string {
  const { name, bouts } = rounds[bout.round]!;
  return bouts.length === 1 ? name : `${name}, bout ${bouts.findIndex(({ id }) => id === bout.id) + 1}`;
}

/** A side's name, or where it will come from: "Winner of Round 1, bout 2". */
export function sideName(view: EventView, { sides, from }: Bout, side: 0 | 1): string {
  const [entrant, origin] = [sides[side], from[side]];
  if (entrant !== null || origin.type === 'draw') return view.names[entrant!]!;
  return `${origin.type === 'winner' ? 'Winner' : 'Loser'} of ${boutName(view, view.bouts.get(origin.bout)!)}`;
}

/** "Albert wins 3–1", "A draw", "Albert wins on a coin, after 3 draws". Empty if nothing has happened yet. */
export function outcomeInWords({ names }: EventView, { sides, outcome, fights, status }: Bout): string {
  const draws = counted(fights.filter(({ winner }) => winner === null).length, ['draw', 'draws']);
  if (status === 'playing') return 'Being played';
  if (!outcome) return fights.length > 0 ? `To be fought again, after ${draws}` : '';
  const { winner, by } = outcome;
  const both = sides.map((entrant) => names[entrant!]!);
  if (by === 'walkover') return winner === null ? 'Both dropped out' : `${both[winner]} wins by a walkover`;
  if (by === 'coin') return `${both[winner!]} wins on a coin, after ${draws}`;
  const result = winInWords(both, winner, fights.at(-1)?.score);
  return winner !== null && fights.length > 1 ? `${result}, after ${draws}` : result;
}

/** How far an entrant got in a bracket: "Champion", "Still in", "Out in Semi-finals". */
export function progressInWords(
  { champion, rounds }: EventView,
  { entrant, outIn, dropped }: Standing,
): string {
  if (entrant === champion) return 'Champion';
  if (dropped) return 'Dropped out';
  if (outIn === null) return 'Still in';
  const name = rounds[outIn]!.name.toLowerCase();
  return `Out in ${/\d$/.test(name) ? name : `the ${name}`}`;
}
