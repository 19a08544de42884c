import { showNumber } from '../base/locale';
import type { CsvRows } from '../files/sheets/write-csv';
import { outcomeOf, sideName } from './played';
import type { Account } from './records';
import type { Tally } from './tallies';

export const GAMES = ['game', 'games'] as const;
export const PLAYERS = ['player', 'players'] as const;
export const OUTCOME_LABELS = { won: 'Won', drawn: 'Drawn', lost: 'Lost' };

/** "Ann beat Bo 85–60", or "Ann drew with Bo". */
export function gameInWords({ sides }: Pick<Account, 'sides'>): string {
  const winners = sides.filter(({ won }) => won);
  const first = winners.length > 0 ? winners : sides.slice(0, 1);
  const rest = sides.filter((side) => !first.includes(side));
  const scores = [...first, ...rest].flatMap(({ score }) => score ?? []);
  const between = scores.some((score) => score < 0) ? ' to ' : '–';
  const by =
    scores.length === sides.length ? ` ${scores.map((score) => showNumber(score)).join(between)}` : '';
  const [these, those] = [first, rest].map((some) => some.map(sideName).join(' and '));
  return those ? `${these} ${winners.length > 0 ? 'beat' : 'drew with'} ${those}${by}` : `${these} won${by}`;
}

/** The winners' first, as their players are named. */
export function armiesInWords({ sides }: Pick<Account, 'sides'>): string {
  const inOrder = sides.toSorted((a, b) => Number(!a.won) - Number(!b.won));
  const armies = inOrder.flatMap(({ name, army, faction }) => (name && (army || faction)) || []);
  return armies.join(armies.length === 2 ? ' against ' : ', ');
}

export function tallyInWords({ won, drawn, lost }: Tally): string {
  return `${showNumber(won)} won, ${showNumber(drawn)} drawn, ${showNumber(lost)} lost`;
}

/** A game a row, in a form that is imported again as the same games. */
export function resultsTable(games: readonly Account[]): CsvRows {
  const places = [...Array(games.reduce((most, { sides }) => Math.max(most, sides.length), 2)).keys()];
  const headings = places.flatMap((at) =>
    ['Player', 'Army', 'Faction', 'Score', 'Result'].map((heading) => `${heading} ${at + 1}`),
  );
  const rows = games.map((game) => [
    ...[game.date, game.game, game.mission, game.occasion],
    ...places.flatMap((at) => {
      const side = game.sides[at];
      return [
        side?.name,
        side?.army,
        side?.faction,
        side?.score,
        side && OUTCOME_LABELS[outcomeOf(game, at)],
      ];
    }),
    game.notes,
  ]);
  return [['Date', 'Game', 'Mission', 'Event', ...headings, 'Notes'], ...rows];
}
