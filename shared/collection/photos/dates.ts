import { isExists } from 'date-fns/isExists';
import { compareText } from '../../base/text-order';
import type { Entry, Move, Photo } from '../entry';
import { showDate } from '../show';

const IN_NAME =
  /(?<!\d)(20\d\d)([-_. ]?)(\d\d)\2(\d\d)(?:(?:[-_ T]| at )?([01]\d|2[0-3])[-_.:]?([0-5]\d)[-_.:]?([0-5]\d)|(?!\d))/;

/** The time that phones and messaging apps put in a name: `PXL_20240309_182201123`, `IMG-20240309-WA0001`. */
export function takenByName(name: string): string | undefined {
  const [, year, , month, day, ...time] = IN_NAME.exec(name) ?? [];
  if (!isExists(Number(year), Number(month) - 1, Number(day))) return undefined;
  return `${year}-${month}-${day}${time[0] ? `T${time.join(':')}` : ''}`;
}

export const dayTaken = ({ taken = '' }: Photo): string => taken.slice(0, 10);

export const showTaken = (photo: Photo): string => (photo.taken ? showDate(dayTaken(photo)) : '');

/** Oldest first, and those with no date last. */
export function byTaken({ taken: a = '~' }: Photo, { taken: b = '~' }: Photo): number {
  return compareText(a, b);
}

/** What happened to an entry on one date, which is empty for the photos that have none. */
export interface Milestone {
  on: string;
  bought: boolean;
  moves: Move[];
  photos: Photo[];
}

/** An entry's purchase, changes of stage and photos, in the order in which they came. */
export function progressOf({ bought, moves = [], photos = [] }: Entry): Milestone[] {
  const milestones = new Map<string, Milestone>();
  function on(date: string): Milestone {
    if (!milestones.has(date)) milestones.set(date, { on: date, bought: false, moves: [], photos: [] });
    return milestones.get(date)!;
  }
  if (bought) on(bought).bought = true;
  for (const move of moves) {
    const earlier = on(move.on).moves.find(({ to }) => to === move.to);
    if (earlier) earlier.count += move.count;
    else on(move.on).moves.push({ ...move });
  }
  for (const photo of photos.toSorted(byTaken)) on(dayTaken(photo)).photos.push(photo);
  return [...milestones.values()].sort((a, b) => ((a.on || '~') < (b.on || '~') ? -1 : 1));
}
