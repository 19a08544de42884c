import type { Bout, EventView } from '#shared/events/model';
import { inTableOrder } from '#shared/events/tables';

/** Where an arrow key leads from a bout. Across a bracket it follows the winner's path. */
export function boutAfterKey(key: string, view: EventView, bout: Bout, byTable: boolean): Bout {
  const { rounds, bouts } = view;
  const own = rounds[bout.round]!.bouts;
  const listed = byTable ? inTableOrder(view, own) : own.toSorted((a, b) => a.slot - b.slot);
  const index = listed.findIndex(({ id }) => id === bout.id);
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const step = key === 'ArrowUp' ? -1 : 1;
    return listed[index + step] ?? rounds[bout.round + step]?.bouts.at(step === 1 ? 0 : -1) ?? bout;
  }
  const feeder = bout.from.flatMap((origin) => (origin.type === 'winner' ? origin.bout : []))[0];
  const along = bouts.get((key === 'ArrowLeft' ? feeder : bout.winnerTo) ?? '');
  const beside = rounds[bout.round + (key === 'ArrowLeft' ? -1 : 1)]?.bouts ?? [];
  return along ?? beside[Math.min(index, beside.length - 1)] ?? bout;
}
