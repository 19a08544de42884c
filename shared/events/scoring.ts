import { isBracket } from './model';
import type { EventRecord, Format, Scoring, TieBreakId } from './records';

interface TieBreak {
  /** Short enough to head a column. */
  name: string;
  meaning: string;
  /** It is an average, and is shown to two places. */
  isMean?: true;
  /** It tells nothing until a game has a score. */
  needsScores?: true;
}

export const TIE_BREAK_WORDS: Record<TieBreakId, TieBreak> = {
  schedule: {
    name: 'Schedule',
    meaning: 'strength of schedule, which is the points that the opponents took in a round, on average',
    isMean: true,
  },
  scored: { name: 'Scored', meaning: 'the scores of all games, added up', needsScores: true },
  margin: { name: 'Margin', meaning: 'scores for, less scores against', needsScores: true },
  between: { name: 'Head to head', meaning: 'points taken from the others who are level on points' },
  wins: { name: 'Victories', meaning: 'games won, without byes or walkovers' },
  extended: { name: 'Extended', meaning: "the opponents' strength of schedule, on average", isMean: true },
  opponents: { name: 'Opponents', meaning: 'the points of all its opponents (Buchholz)' },
  beaten: {
    name: 'Beaten',
    meaning: 'the points of those it beat, and half those of any it drew with (Sonneborn–Berger)',
  },
};

/** People expect the points of a club's tournament. Combatants and armies on their own are scored as in chess. */
export function usualScoring(format: Format, ofPeople: boolean): Scoring {
  const isSwiss = format === 'swiss';
  if (!ofPeople) {
    const tieBreaks: TieBreakId[] = [isSwiss ? 'opponents' : 'between', 'beaten', 'margin'];
    return { win: 1, draw: 0.5, loss: 0, bye: 1, byeScore: 0, tieBreaks };
  }
  const tieBreaks: TieBreakId[] = isSwiss
    ? ['schedule', 'scored', 'margin']
    : ['between', 'margin', 'scored'];
  return { win: 3, draw: 1, loss: 0, bye: 3, byeScore: 0, tieBreaks };
}

export function isByPoints(event: Pick<EventRecord, 'format' | 'byPoints'>): boolean {
  return event.format === 'ladder' ? event.byPoints === true : !isBracket(event);
}

/** What parts those who are level on points, in order. After these, the higher seed is placed first. */
export function tieBreaksOf(event: EventRecord): TieBreakId[] {
  return isByPoints(event) ? event.scoring.tieBreaks : [];
}
