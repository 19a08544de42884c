import { scenariosOffered } from '#shared/app/scenarios';
import { nameOf } from '#shared/base/names';
import type { Records } from '#shared/records/records';
import { rulesOf } from '#shared/scenarios/edits';
import type { Findable } from '../../../navigation/findable';
import { scenarioLink } from '../../../navigation/links/scenarios';
import { href } from '../../../navigation/routes';

export function findables(records: Records): Findable[] {
  const scenarios = scenariosOffered(records).map((scenario) => ({
    sort: 'Scenario',
    title: nameOf(scenario),
    detail: rulesOf(scenario, records).name,
    to: scenarioLink(scenario.id),
  }));
  return [{ sort: 'Play', title: 'Scenarios', to: href('play/scenarios') }, ...scenarios];
}
