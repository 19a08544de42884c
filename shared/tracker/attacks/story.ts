import type { Line } from '../../engine/log';
import type { TableAction } from '../scored/state';
import { orderIn, type Order } from './order';
import { DECLARE } from './words';

/** The rolls that the target makes. */
const DEFENDING = ['save', 'ignore', 'ward'];

function orderOf(log: readonly Line[]): Order | undefined {
  for (const line of log)
    if (line.type === 'answered' && line.prompt.id === DECLARE && line.answer.type === 'facts')
      return orderIn(String(line.answer.facts.order));
  return undefined;
}

export const ATTACK_STORY: TableAction['story'] = {
  deeds({ log }) {
    const order = orderOf(log);
    if (!order) return [];
    // A leader comes into it only once the attack reaches it.
    const struck = log.flatMap((line) =>
      line.type === 'note' && line.id === 'damage' ? String(line.about.target) : [],
    );
    const targets = order.melee ? [struck] : struck.map((unit) => [unit]);
    return targets.map((on) => ({ is: order.melee ? 'fight' : 'shoot', by: [order.attacker], on }));
  },
  luck({ id }, log, { sides }) {
    const order = orderOf(log);
    const thrower = DEFENDING.includes(id) ? order?.queue[0]!.unit : order?.attacker;
    return { side: sides.findIndex(({ units }) => units.some((unit) => unit.id === thrower)) };
  },
};
