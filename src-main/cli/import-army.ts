import { createRecordSet } from '#shared/app/record-set';
import { importArmy } from '#shared/armies/file/file';
import { reviewArmyFile, type ReadArmy } from '#shared/armies/file/read';
import { pointsOf } from '#shared/armies/review';
import { treeBytes } from '#shared/armies/rosters/reading/tree';
import { nameOf } from '#shared/base/names';
import type { Importer } from './import';
import { table } from './table';

/** An illegal army is imported whole, and flagged. */
export function armyImporter({ file, warnings }: ReadArmy): Importer {
  const review = reviewArmyFile(file, createRecordSet());
  const faults = review.findings.filter(({ level }) => level === 'illegal').map(({ text }) => text);
  const json = {
    kind: 'army',
    warnings: [...warnings, ...faults],
    ruleSet: file.ruleSet,
    ...(file.game && { game: file.game }),
    name: file.name,
    houseRules: file.houseRules,
    legal: review.illegal === 0,
    cost: review.cost,
    units: review.units.map(({ unit, figures, cost, illegal }) => ({
      name: unit.name,
      legal: !illegal,
      figures,
      cost,
      profiles: unit.members.map(({ name, count, stats }) => ({ name, count, stats })),
    })),
  };
  const rows = json.units.map((unit) => [
    nameOf(unit),
    String(unit.figures),
    String(unit.cost ?? ''),
    unit.legal ? '' : 'illegal',
  ]);
  const facts = [
    review.size,
    pointsOf(review),
    file.houseRules && `house rules "${nameOf(file.houseRules)}"`,
  ].filter(Boolean);

  return async (library) => ({
    change: importArmy(file, library, file.tree && (await library.keep(treeBytes(file.tree), 'json'))).change,
    json,
    text: () =>
      `${table([['Name', 'Figures', review.cost === null ? '' : 'Cost', ''], ...rows])}\n\n${file.game || review.rules.name}: "${nameOf(file)}", ${facts.join(', ')}.`,
  });
}
