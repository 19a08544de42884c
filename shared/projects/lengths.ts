import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';
import { quote } from '../base/words';

const MOST_MINUTES = 24 * 60;
/** A bare `2` is far likelier to be hours than minutes, and `45` the other way round. Between, we ask. */
const BARE = { mostHours: 4, leastMinutes: 10 };
const HOURS_AND_MINUTES =
  /^(?:(\d*\.?\d+) ?(?:h(?:ours?|rs?|eures?|oras?)?|std|stunden?|tim(?:me|mar)?)\.?,? ?(?:(?:and|und|et|och) )?)?(?:(\d+) ?(?:m|mins?|minut(?:e[snr]?|os)?)?\.?)?$/;

function minutesIn(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) {
    const number = Number(text);
    if (number <= BARE.mostHours || text.includes('.')) return number * 60;
    if (number >= BARE.leastMinutes) return number;
    throw new InputError(`Is that hours or minutes? Type ${number} h or ${number} min.`);
  }
  const parts = /^(\d+):([0-5]\d)$/.exec(text) ?? HOURS_AND_MINUTES.exec(text);
  return parts ? Number(parts[1] ?? 0) * 60 + Number(parts[2] ?? 0) : NaN;
}

/** The minutes in `1:30`, `1h 30`, `1.5 hours` or `90 min`. */
export function readLength(typed: string): number {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(\d),(\d)/, '$1.$2');
  if (!text) throw new InputError('Give the session’s length, such as 45 min or 1 h 30.');
  const minutes = Math.round(minutesIn(text));
  if (!(minutes > 0)) throw new InputError(`${quote(typed)} is not a length, such as 45 min or 1 h 30.`);
  if (minutes > MOST_MINUTES) throw new InputError('A session is at most 24 hours long.');
  return minutes;
}

/** `45 min`, `2 h` or `1 h 30 min`. */
export function showLength(minutes: number): string {
  const whole = Math.round(minutes);
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  if (hours === 0) return `${rest} min`;
  return `${showNumber(hours)} h${rest > 0 ? ` ${rest} min` : ''}`;
}
