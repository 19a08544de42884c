import { freeColour } from '#shared/armies/colours';
import { readArmies } from '#shared/armies/muster';
import { FIGURES } from '#shared/armies/review';
import { changesTo } from '#shared/armies/rosters/changes';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { earlierCopies } from '#shared/armies/rosters/match';
import { forceName } from '#shared/armies/rosters/origin';
import { costsInWords } from '#shared/armies/rosters/reading/costs';
import type { RosterDraft } from '#shared/armies/rosters/reading/read-roster';
import { counted } from '#shared/base/counted';
import { nameOf } from '#shared/base/names';
import type { Importer, ImportFlags } from './import';
import { table } from './table';

/** What is certainly a newer copy updates its army. What that changes depends on the library, and so is not in the JSON. */
export function rosterImporter(draft: RosterDraft, { match, replace: bringBack }: ImportFlags): Importer {
  const all = draft.units.map(({ name, force, members, costs, setting }) => ({
    name,
    force,
    setting,
    figures: members.reduce((sum, { count }) => sum + count, 0),
    costs: Object.fromEntries(costs.map(({ name, value }) => [name, value])),
    profiles: members.map(({ name, count }) => ({ name, count })),
  }));
  const units = all.flatMap(({ setting, ...unit }) => (setting ? [] : unit));
  const json = {
    kind: 'roster',
    warnings: draft.warnings,
    name: draft.name,
    system: draft.system,
    costs: Object.fromEntries(
      draft.costs.flatMap(({ name, declared }) => (declared === null ? [] : [[name, declared]])),
    ),
    forces: draft.forces.length,
    selections: draft.forces.reduce((sum, { selections }) => sum + selections, 0),
    units,
    armyRules: all.flatMap(({ setting, name, force, costs }) => (setting ? { name, force, costs } : [])),
  };
  const currencies = draft.costs.map(({ name }) => name);
  const rows = all.map(({ name, force, setting, figures, costs }, at) => [
    name,
    setting ? '(rules)' : String(figures),
    ...currencies.map((currency) => String(costs[currency] || '')),
    force === all[at - 1]?.force ? '' : forceName(draft.forces[force]!),
  ]);
  const figures = units.reduce((sum, unit) => sum + unit.figures, 0);
  const facts = [costsInWords(draft.costs), `${counted(figures, FIGURES)} by our guess`].filter(Boolean);

  return async (library) => {
    const { armies, likeliest, certain } = earlierCopies(draft, library);
    const guess = likeliest ?? armies.findLast(({ name }) => name === draft.name);
    const replacing = match === 'never' ? undefined : match === 'always' ? guess : certain;
    await readArmies(library, [replacing]);
    const changes = (replacing ? changesTo(replacing, draft, library) : []).map(
      ({ name, change, details }) => {
        if (change === 'left out')
          return `  ${name}: ${bringBack ? 'brought back' : 'left out, as you deleted it; --replace brings it back'}`;
        return `  ${name}: ${[...(change === 'changed' ? [] : [change]), ...details].join('; ')}`;
      },
    );
    const lines = [
      `${table([['Name', 'Figures', ...currencies, 'Force'], ...rows])}\n`,
      `${draft.system}: "${nameOf(draft)}", ${facts.join(', ')}.`,
      ...(replacing
        ? [`It updates the army "${nameOf(replacing)}"${changes.length > 0 ? ':' : ', with no changes.'}`]
        : []),
      ...changes,
      ...(likeliest && !replacing && !match
        ? [
            `It is added as a new army. If it is a newer copy of "${nameOf(likeliest)}", import it with --match always to update that.`,
          ]
        : []),
    ];
    const { change } = importRoster(
      await keepRoster(draft, library.keep),
      { colour: freeColour(library.all('army')), replacing, bringBack },
      library,
    );
    return { change, json, text: () => lines.join('\n') };
  };
}
