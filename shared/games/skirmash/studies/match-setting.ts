import { SMALL_TABLE } from '../../../table/layouts/pieces';
import { SAMPLE_LAYOUTS } from '../../../table/layouts/samples';
import { checkOptions, SKIRMASH_OPTIONS } from '../options';
import { assessFigure, assessMatch, assessSide } from '../profile';
import { writeSide } from '../typed-side';
import { gameOf, type Match, type Team } from './simulation';

export type NamedTable = { id: string; label: string; table: Match['table'] };

/** The tables that need no library. Their ids are the values of `--table`. */
export const MATCH_TABLES: NamedTable[] = [
  { id: 'fair', label: 'Generated, and fair', table: 'fair' },
  { id: 'open', label: 'No terrain', table: { ...SMALL_TABLE, terrain: [] } },
  ...SAMPLE_LAYOUTS.map(({ id, name, board }) => ({ id, label: name, table: board })),
];

/** What is against the rules in a match. It is played all the same. */
export function warningsOf(match: Match): Set<string> {
  const { setup } = gameOf(match, 0);
  const ofSides = setup.sides.flatMap((side) =>
    [assessSide(side), ...side.units.map(({ members }) => assessFigure(members[0]!.stats))].flatMap(
      ({ warnings }) => warnings.map(({ text }) => `${side.name}: ${text}`),
    ),
  );
  return new Set([
    ...[...checkOptions(match.options), ...assessMatch(setup)].map(({ text }) => text),
    ...ofSides,
  ]);
}

/** The command that plays the same games, for one pair of sides on one of `MATCH_TABLES`. */
export function commandFor(
  { bots, options, seed }: Match,
  teams: [Team, Team],
  tableId: string,
  games: number,
): string {
  const rules = SKIRMASH_OPTIONS.flatMap(({ id, initial }) => {
    const value = options[id as keyof typeof options];
    return value === initial ? [] : [`--rule ${id}=${value === true ? 'on' : value}`];
  });
  return [
    `sandtable skirmash simulate --bots ${bots.join()}`,
    `--sides ${teams.map(({ figures }) => writeSide(figures)).join(' ')}`,
    `--table ${tableId} --games ${games} --seed ${seed}`,
    ...rules,
  ].join(' ');
}
