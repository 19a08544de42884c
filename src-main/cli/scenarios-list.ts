import { scenariosIn } from '#shared/app/scenarios';
import { nameOf } from '#shared/base/names';
import { rulesOf } from '#shared/scenarios/edits';
import type { Cli } from './conventions';
import { table } from './table';
import { withLibrary } from './with-library';

export async function listScenarios(cli: Cli): Promise<void> {
  const listed = await withLibrary(
    cli.library,
    (library) =>
      scenariosIn(library).map((scenario) => ({
        ...scenario,
        game: rulesOf(scenario, library).name,
        own: library.get('scenario', scenario.id) !== undefined,
      })),
    cli.warn,
  );
  cli.print(
    { scenarios: listed.map(({ name, ruleSet, turns, own }) => ({ name, ruleSet, turns, own })) },
    () =>
      table([
        ['Scenario', 'Rule set', 'Turns', 'From'],
        ...listed.map((each) => [
          nameOf(each),
          each.game,
          each.turns,
          each.own ? 'your library' : 'Sandtable',
        ]),
      ]),
  );
}
