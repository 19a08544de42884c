import { counted } from '#shared/base/counted';
import { showNumber } from '#shared/base/locale';
import type { EventView } from '#shared/events/model';
import { FORMAT_WORDS } from '#shared/events/words';

export const BOUTS = ['bout', 'bouts'] as const;

/** "Knockout of 32 · Duel · 12 of 31 bouts", less the format if the event is named for it. */
export function summaryOf({ event, rules, decided, total }: EventView): string {
  const format = `${FORMAT_WORDS[event.format].name} of ${event.entrants.length}`;
  return [
    !event.name.startsWith(format) && format,
    rules.name,
    event.houseRules,
    `${showNumber(decided)} of ${counted(total, BOUTS)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
