import { inchesJoined } from '../base/lengths';
import { nameOf } from '../base/names';
import type { Shareable } from '../records/sharing';
import { several } from '../rules/wording';
import { scenarioSchema, type Scenario } from './scenario';

export const SCENARIO_FILE: Shareable<Scenario> = {
  kind: 'scenario',
  noun: 'scenario',
  article: 'a',
  version: 1,
  contents: scenarioSchema,
  // Whoever imports it may be about to play it, so nothing secret is told.
  describe: ({ briefing, sides, map, objectives }) =>
    [
      briefing.split('\n')[0]!,
      `${sides.map(nameOf).join(' against ')}, on a table of ${inchesJoined([map.width, map.depth], ' by ')}, with ${several(objectives.length, 'objective')}.`,
    ].filter(Boolean),
  place: (id) => `play/scenarios/${id}`,
};
