import { nameOf } from '../../base/names';
import { loadGameData } from '../../catalogues/library/load';
import { editionsOf, type Edition } from '../../catalogues/library/records';
import { cataloguesOf } from '../../catalogues/list';
import type { Unit } from '../../engine/setup';
import type { Change } from '../../records/changes';
import type { FileKeeper } from '../../records/kept-files';
import type { Records, Stamps } from '../../records/records';
import { ruleSetIn } from '../../rules/rule-sets';
import { costKey, typedCurrencies } from '../corrections';
import { readArmies } from '../muster';
import type { Army } from '../records';
import { reviewArmy, type UnitReview } from '../review';
import { withList } from './edits';
import { editionOf, listOf } from './resolve';

/** The newest data for an army's game, unless that is what it has. */
export function newerData(army: Army, records: Records): Edition | undefined {
  const own = editionOf(army, records);
  const [newest] = own ? editionsOf(records, own.gameId) : [];
  return newest?.id === own?.id ? undefined : newest;
}

/** The change that gives an army other data for its game. Every choice stays, even one that the data does not have. */
export async function updateData(
  army: Army,
  edition: Edition,
  library: Records & Stamps & Pick<FileKeeper, 'readDocuments'>,
): Promise<{ change: Change; army: Army }> {
  const { choices } = army.list!;
  const [game] = await Promise.all([
    loadGameData(library, edition, cataloguesOf(choices)),
    readArmies(library, [army]),
  ]);
  const updated = withList(army, edition.id, game, choices, library);
  return {
    army: updated,
    change: { label: `Update the data of ${nameOf(army)}`, put: [updated], remove: [] },
  };
}

type Pair<Value> = [before: Value, after: Value];

export interface Differences {
  points: Pair<number | null>;
  /** Those whose cost or size is not what it was. */
  units: { name: string; points: Pair<number>; figures: Pair<number> }[];
  /** The names of the units whose stats, weapons or abilities are not what they were. */
  rewritten: string[];
  /** The costs that the player typed, and that give way to the data's. */
  untyped: string[];
  /** The names of what the data no longer has. */
  gone: string[];
  errors: string[];
  /** The errors that there were, and no longer are. */
  mended: string[];
}

const rulesOf = (unit: Unit): unknown[] =>
  [unit, ...unit.members].map(
    ({ datasheet: sheet }) => sheet && [sheet.lines, sheet.weapons, sheet.abilities],
  );

const typedIn = ({ units }: Army): string[] =>
  units.flatMap((unit) =>
    typedCurrencies(unit.corrections).map(
      (currency) => `${nameOf(unit)}: ${unit.corrections![costKey(currency)]} ${currency}`,
    ),
  );

/** What other data would make of an army. Both must have been read. */
export function differences(before: Army, after: Army, records: Records): Differences {
  const [old, fresh] = [before, after].map((army) => {
    const { cost, units, armyRules } = reviewArmy(army, ruleSetIn(records, army.ruleSet), records);
    const { problems = [], missing = [] } = listOf(army, records)?.evaluation ?? {};
    const errors = problems.filter(({ severity, cause }) => severity === 'error' && cause.kind !== 'gone');
    return { cost, units: [...armyRules, ...units], missing, errors: errors.map(({ text }) => text) };
  });
  const reviewOf = (all: UnitReview[], id: string): UnitReview | undefined =>
    all.find(({ unit }) => unit.id === id);
  const pairs = [...new Set([...fresh!.units, ...old!.units].map(({ unit }) => unit.id))].map((id) => {
    const [was, is] = [reviewOf(old!.units, id), reviewOf(fresh!.units, id)];
    return { name: nameOf((is ?? was)!.unit), was, is };
  });
  const only = (these: string[], those: string[]): string[] =>
    [...new Set(these)].filter((text) => !those.includes(text));
  const gone = only(fresh!.missing, old!.missing);
  return {
    points: [old!.cost, fresh!.cost],
    units: pairs
      .map(({ name, was, is }): Differences['units'][number] => ({
        name,
        points: [was?.cost ?? 0, is?.cost ?? 0],
        figures: [was?.figures ?? 0, is?.figures ?? 0],
      }))
      .filter(({ points, figures }) => points[0] !== points[1] || figures[0] !== figures[1]),
    // A roster's program words and orders things in its own way, so only two lists can be compared.
    rewritten: only(
      pairs.flatMap(({ name, was, is }) =>
        before.list && was && is && JSON.stringify(rulesOf(was.unit)) !== JSON.stringify(rulesOf(is.unit))
          ? name
          : [],
      ),
      gone,
    ),
    untyped: only(typedIn(before), typedIn(after)),
    gone,
    errors: only(fresh!.errors, old!.errors),
    mended: only(old!.errors, fresh!.errors),
  };
}

export function isUnchanged({ points, ...lists }: Differences): boolean {
  return points[0] === points[1] && Object.values(lists).every(({ length }) => length === 0);
}
