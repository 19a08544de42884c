import type { Estimate } from '../../../lab/interval';
import {
  addTallies,
  gamesIn,
  NO_GAMES,
  reversed,
  SAMPLE_TEAMS,
  scoreOf,
  type Match,
  type Tally,
  type Team,
} from './simulation';

/** The legal values of any stat. */
export const VALUES = [1, 2, 3, 4, 5];

/** The author's game first, and the reader's last. */
const STAMINA_RULES = [
  { label: 'Neither variant', berserker: false, woundsTire: false },
  { label: 'Wounds tire', berserker: false, woundsTire: true },
  { label: 'Berserker', berserker: true, woundsTire: false },
  { label: 'Both variants', berserker: true, woundsTire: true },
];

/** A round robin of sides that are alike but for Stamina. */
export interface StaminaTrial extends Omit<Match, 'teams'> {
  figures: number;
  /** What every figure of both sides has. Null is each value in turn, changing with every pair of games. */
  manoeuvre: number | null;
  combat: number | null;
}

const PAIRINGS = VALUES.flatMap((low) =>
  VALUES.filter((high) => high > low).map((high) => [low, high] as const),
);

/** Each run of five has every Manoeuvre and every Combat, so that a study which is cut short leans to none. */
const EVERY_BODY = VALUES.flatMap((run) =>
  VALUES.map((manoeuvre) => ({ manoeuvre, combat: 1 + ((2 * manoeuvre + run) % VALUES.length) })),
);

/** Under each of `STAMINA_RULES`: every pairing of two Staminas, and then the two sides that the reader played. */
export function staminaMatches({ figures, manoeuvre, combat, ...common }: StaminaTrial): Match[] {
  const bodies = EVERY_BODY.filter(
    (body) => (manoeuvre ?? body.manoeuvre) === body.manoeuvre && (combat ?? body.combat) === body.combat,
  );
  const pairings = PAIRINGS.map(([low, high]) => ({
    // A seed of its own keeps a pairing independent of those that it is added to.
    seed: 100 * common.seed + 10 * low + high,
    teams: bodies.map((body): [Team, Team] => {
      const team = (stamina: number): Team => ({
        name: `Stamina ${stamina}`,
        figures: Array.from({ length: figures }, () => ({ ...body, stamina })),
      });
      return [team(low), team(high)];
    }),
  }));
  const readers = { teams: [SAMPLE_TEAMS as [Team, Team]] };
  return STAMINA_RULES.flatMap(({ berserker, woundsTire }) =>
    [...pairings, readers].map((sides) => ({
      ...common,
      options: { ...common.options, berserker, woundsTire },
      ...sides,
    })),
  );
}

interface Standing {
  stamina: number;
  /** Its games against each Stamina, in order. Against itself there are none. */
  against: Tally[];
  total: Tally;
  score: Estimate;
}

export interface StaminaFindings {
  label: string;
  /** Whether every pairing has a game. Until then a score is against only some of the rest, and misleads. */
  allHaveMet: boolean;
  standings: Standing[];
  /** The Stamina with the top score, and any whose interval overlaps its. */
  leaders: number[];
  /** Counted for The Steady. */
  readers: Tally;
}

/** What the tallies of `staminaMatches` come to, under each of `STAMINA_RULES`. */
export function staminaFindings(tallies: readonly Tally[]): StaminaFindings[] {
  const each = PAIRINGS.length + 1;
  return STAMINA_RULES.map(({ label }, rules) => {
    const own = tallies.slice(rules * each, (rules + 1) * each);
    const between = (a: number, b: number): Tally => {
      if (a > b) return reversed(between(b, a));
      return a === b ? NO_GAMES : own[PAIRINGS.findIndex(([low, high]) => low === a && high === b)]!;
    };
    const standings = VALUES.map((stamina) => {
      const against = VALUES.map((other) => between(stamina, other));
      const total = against.reduce(addTallies);
      return { stamina, against, total, score: scoreOf(total) };
    });
    const top = standings.reduce((best, next) => (next.score.share > best.score.share ? next : best));
    const leaders = standings
      .filter(({ score }) => score.high >= top.score.low)
      .map(({ stamina }) => stamina);
    const allHaveMet = PAIRINGS.every(([low, high]) => gamesIn(between(low, high)) > 0);
    return { label, allHaveMet, standings, leaders, readers: own.at(-1)! };
  });
}
