import { groupsOf } from '../../base/groups';
import { playerKey } from '../../players/players';
import type { Records } from '../../records/records';
import { playedIn, sideName } from '../played';
import type { Account, Result } from '../records';

/** A game that the library has. Only a logged or imported one has a `result`. */
export interface Known {
  now: Account;
  result?: Result;
}

/** Of the games of one pair on one day. A sheet with no dates may have thousands. */
const MOST_TRIED = 20;

type Key = (game: Account) => string;
type Side = Account['sides'][number];

/**
 * The game of the library that each row is, if any. Each game is matched once, so two rows that are alike are two
 * games. Those in the bin are matched too, so that what was deleted does not come back.
 */
export function matchRows(
  rows: readonly Account[],
  records: Records,
  who: (name: string) => string,
): (Known | undefined)[] {
  const known: Known[] = [
    ...playedIn(records).map((now) => ({
      now,
      result: now.source.kind === 'result' ? now.source : undefined,
    })),
    ...records.binned('result').map((result) => ({ now: result, result })),
  ];
  const matches: (Known | undefined)[] = rows.map(() => undefined);
  const taken = new Set<Known>();

  function pair(
    among: Known[],
    told: (game: Known) => Account,
    key: Key,
    fits?: (row: Account, game: Known) => boolean,
  ): void {
    const free = among.filter((game) => !taken.has(game));
    // Reversed, so that the earliest is taken from the end.
    const waiting = new Map(
      groupsOf(free, (game) => key(told(game))).map((group) => [key(told(group[0]!)), group.reverse()]),
    );
    rows.forEach((row, at) => {
      const group = matches[at] ? [] : (waiting.get(key(row)) ?? []);
      const found = group.slice(-MOST_TRIED).findLast((game) => fits?.(row, game) ?? true);
      if (!found) return;
      group.splice(group.lastIndexOf(found), 1);
      taken.add((matches[at] = found));
    });
  }

  const person = (side: Side): string => (side.name ? who(side.name) : playerKey(sideName(side)));
  const bySides = ({ sides }: Account, part: (side: Side) => unknown[]): string =>
    sides
      .map((side) => JSON.stringify(part(side)))
      .sort()
      .join();
  const people: Key = (game) => bySides(game, (side) => [person(side)]);
  const verdict: Key = (game) => bySides(game, (side) => [person(side), side.won]);
  const scored: Key = (game) => bySides(game, (side) => [person(side), side.won, side.score]);
  const particulars = ({ game, mission, occasion }: Account): string[] =>
    [game, mission, occasion].map((text) => playerKey(text ?? ''));
  const said = ({ result }: Known): Account => result!.imported!.said;
  const imported = known.filter(({ result }) => result?.imported);

  pair(imported, said, (game) => [game.date, scored(game), particulars(game), game.notes].join('\n'));
  pair(imported, said, (game) => [game.date, scored(game), particulars(game)].join('\n'));
  /** One account may say less than another, but they must not disagree. The tracker has its own names for games. */
  const agrees = (row: Account, { now, result }: Known): boolean => {
    const [ours, theirs] = [row, now].map(particulars) as [string[], string[]];
    const isScored = [row, now].every(({ sides }) => sides.every(({ score }) => score !== undefined));
    const differs = result?.imported && ours.some((text, at) => text && theirs[at] && text !== theirs[at]);
    return !differs && (!isScored || scored(row) === scored(now));
  };
  for (const key of [scored, verdict])
    pair(
      known,
      ({ now }) => now,
      (game) => [game.date, key(game)].join('\n'),
      agrees,
    );

  // Where a sheet is known again by its other rows, a row that it has lost and one that it has gained are a correction.
  const missed = groupsOf(imported, ({ result }) => result!.imported!.sheet)
    .filter((sheet) => sheet.filter((game) => taken.has(game)).length * 2 >= sheet.length)
    .flat();
  pair(missed, said, (game) => [game.date, people(game)].join('\n'));
  const bare = (game: Account): string => bySides(game, ({ won, score }) => [won, score]);
  const hasScores = (row: Account): boolean => row.sides.every(({ score }) => score !== undefined);
  pair(missed, said, scored, hasScores);
  const sharesPlayer = (row: Account, game: Known): boolean =>
    row.sides.some((side) => said(game).sides.some((other) => person(other) === person(side)));
  pair(missed, said, (game) => [game.date, bare(game)].join('\n'), sharesPlayer);
  return matches;
}
