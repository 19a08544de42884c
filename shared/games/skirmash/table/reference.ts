import { inches } from '../../../base/lengths';
import { ruling } from '../../../rules/reference';
import type { Rule } from '../../../rules/rule-set';
import { BEHIND } from '../../../table/sight';
import { DEPLOYMENT_DEPTH } from './setting';

/** With real figures the players judge all this for themselves. */
export function tableRules(): Rule[] {
  return [
    ruling(
      'table-deploy',
      `The sides deploy along opposite edges, each base wholly within ${inches(DEPLOYMENT_DEPTH)} of its own. Reinforcements arrive there too.`,
    ),
    ruling(
      'table-measure',
      `Distances are between the nearest edges of bases. Bases within ${inches(0.05)} are in contact.`,
    ),
    ruling(
      'table-move',
      'A figure takes the shortest way: through friends, woods, hedges, walls and hills at no extra cost, but round enemies and buildings. It may leave contact freely, and may not stop overlapping another base or the edge of the table.',
    ),
    ruling(
      'table-sight',
      'Sight is the line between the centres of bases. Buildings and hills block it; figures and woods do not. A hill hides nothing from a figure whose centre is on it, and does not hide that figure.',
    ),
    ruling(
      'table-cover',
      `A target whose centre is in a wood has soft cover. So has one behind a hedge, and one behind a wall has hard cover: its base is within ${inches(BEHIND)} of it, its centre is not on it, and the line of sight crosses it. Only the best cover counts.`,
    ),
  ];
}
