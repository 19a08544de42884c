import { counted } from '../base/counted';
import { showNumber } from '../base/locale';
import { ANY_GAME_ID } from '../rules/games';
import { capitalised, winInWords } from '../rules/wording';
import { isBracket, type Bout, type EventView, type Round, type Standing } from './model';
import type { EventEntrant, EventRecord, Format } from './records';
import { isByPoints, TIE_BREAK_WORDS, tieBreaksOf } from './scoring';
import { tableOf } from './seating';

export const FORMAT_WORDS: Record<Format, { name: string; blurb: string }> = {
  knockout: { name: 'Knockout', blurb: 'One loss and you are out. Any byes go to the top seeds.' },
  double: {
    name: 'Double knockout',
    blurb: 'Two losses and you are out. The grand final is played again if the unbeaten finalist loses it.',
  },
  league: { name: 'League', blurb: 'Everyone meets everyone, in any order.' },
  swiss: { name: 'Swiss', blurb: 'A few rounds, in which nobody goes out and those on like points meet.' },
  ladder: { name: 'Ladder', blurb: 'Anyone plays anyone, on any day, until you end it.' },
};

/** What one bout is called. People play games. */
export function boutNoun({ entrants }: Pick<EventRecord, 'entrants'>): readonly [string, string] {
  return entrants.some(({ person }) => person) ? ['game', 'games'] : ['bout', 'bouts'];
}

const again = (event: EventRecord): string =>
  boutNoun(event)[0] === 'game' ? 'played again' : 'fought again';

/** The name of what is played, unless it was never given. */
export function gameOf({ event, rules }: EventView): string | undefined {
  return event.game ?? (rules.id === ANY_GAME_ID ? undefined : rules.name);
}

/** "Knockout of 32 · Duel · 12 of 31 bouts", less the format if the event is named for it. */
export function summaryOf(view: EventView): string {
  const { event, standings, decided, total } = view;
  const format = `${FORMAT_WORDS[event.format].name} of ${standings.length}`;
  const bouts = counted(total, boutNoun(event));
  return [
    !event.name.startsWith(format) && format,
    gameOf(view),
    event.houseRules,
    event.format === 'ladder' ? bouts : `${showNumber(decided)} of ${bouts}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function pointsInWords({ format, scoring: { win, draw, loss, bye, byeScore } }: EventRecord): string[] {
  const unplayed = format === 'swiss' ? 'A bye or a walkover' : 'A walkover';
  const others = [
    `a draw is ${showPoints(draw)}`,
    ...(loss > 0 ? [`a loss is ${showPoints(loss)}`] : []),
    ...(format === 'swiss' ? [`a bye is ${showPoints(bye)}`] : []),
  ];
  const worth = `A win or a walkover is ${showPoints(win)} ${win > 1 ? 'points' : 'point'}`;
  return [
    `${[worth, ...others.slice(0, -1)].join(', ')}, and ${others.at(-1)}.`,
    ...(format === 'ladder' ? [] : [`${unplayed} counts once its round has a result.`]),
    ...(byeScore === 0 ? [] : [`${unplayed} has a score of ${showPoints(byeScore)}.`]),
  ];
}

/** How the standings are ordered, a sentence at a time. */
export function standingsRules(event: EventRecord): string[] {
  if (isBracket(event)) {
    return [
      'Entrants are placed by how far they got. Those who went out in one round share a place, and are listed by seed.',
      `A drawn ${boutNoun(event)[0]} is ${again(event)}, and after three draws a coin decides.`,
    ];
  }
  const last = 'Those who dropped out are placed last.';
  if (!isByPoints(event)) {
    return [
      'Whoever beats someone above them takes that rung, and those in between move down one.',
      'Games count in the order of the days on which they were played.',
      last,
    ];
  }
  const tieBreaks = tieBreaksOf(event).map(
    (id) => `${TIE_BREAK_WORDS[id].name}: ${TIE_BREAK_WORDS[id].meaning}.`,
  );
  return [
    ...pointsInWords(event),
    tieBreaks.length > 0 ? 'Ties are broken by these in turn, and then by seed.' : 'Ties are broken by seed.',
    ...tieBreaks,
    last,
    ...(event.cut ? [`The top ${event.cut} go on to a knockout, which decides their places.`] : []),
  ];
}

/** "2½". */
export function showPoints(points: number): string {
  if (points < 0) return `−${showPoints(-points)}`;
  const fraction = { 0.25: '¼', 0.5: '½', 0.75: '¾' }[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** "round 2", "the semi-finals". */
export function roundInWords({ name }: Pick<Round, 'name'>): string {
  return `${/round \d+$/i.test(name) ? '' : 'the '}${name.toLowerCase()}`;
}

/** "Final", "Round 2, bout 3" or "Round 2, table 3". */
export function boutName(view: EventView, bout: Bout): string {
  const { name, bouts } = view.rounds[bout.round]!;
  const table = tableOf(view, bout);
  if (table) return `${name}, table ${table}`;
  const number = bouts.findIndex(({ id }) => id === bout.id) + 1;
  if (view.event.format === 'ladder') return `Game ${number}`;
  return bouts.length === 1 ? name : `${name}, ${boutNoun(view.event)[0]} ${number}`;
}

/** What heads the column that says where a bout is. */
export function placeNoun(event: EventRecord): string {
  return event.tables ? 'Table' : capitalised(boutNoun(event)[0]);
}

/** "Orks · Leeds Night Owls": what is known of a person besides the name. */
export function aboutEntrant({ person }: Pick<EventEntrant, 'person'>): string {
  return [person?.faction ?? person?.army, person?.club].filter(Boolean).join(' · ');
}

/** A side's name, or where it will come from: "Winner of Round 1, bout 2". */
export function sideName(view: EventView, { sides, from }: Bout, side: 0 | 1): string {
  const [entrant, origin] = [sides[side], from[side]];
  if (entrant !== null || origin.type === 'draw') return view.names[entrant!]!;
  return `${origin.type === 'winner' ? 'Winner' : 'Loser'} of ${boutName(view, view.bouts.get(origin.bout)!)}`;
}

/** "Albert wins 3–1", "A draw", "Albert wins on a coin, after 3 draws". Empty if nothing has happened yet. */
export function outcomeInWords(
  { event, names }: EventView,
  { sides, outcome, fights, status }: Bout,
): string {
  const draws = counted(fights.filter(({ winner }) => winner === null).length, ['draw', 'draws']);
  if (status === 'playing') return 'Being played';
  if (!outcome) return fights.length > 0 ? `To be ${again(event)}, after ${draws}` : '';
  const { winner, by } = outcome;
  const both = sides.map((entrant) => names[entrant!]!);
  if (by === 'walkover') return winner === null ? 'Neither played' : `${both[winner]} wins by a walkover`;
  if (by === 'coin') return `${both[winner!]} wins on a coin, after ${draws}`;
  const result = winInWords(both, winner, fights.at(-1)?.score);
  return winner !== null && fights.length > 1 ? `${result}, after ${draws}` : result;
}

/** How far an entrant got in a bracket or a cut: "Champion", "Still in", "Out in Semi-finals". */
export function progressInWords(
  { champion, rounds }: EventView,
  { entrant, outIn, dropped }: Standing,
): string {
  if (entrant === champion) return 'Champion';
  if (dropped) return 'Dropped out';
  const cut = rounds.find(({ part }) => part === 'cut');
  if (cut && !cut.bouts.some(({ sides }) => sides.includes(entrant))) return '';
  if (outIn === null) return 'Still in';
  return `Out in ${roundInWords(rounds[outIn]!)}`;
}
