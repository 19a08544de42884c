import { WOUNDS } from '../../stat-lines';
import type { RosterProfile } from './tree';

// Rosters do not say what a profile is for. It is told from the shape of its values and from words that games share.

/** `figure` is a stat line. A `table` is any other row of short values. `prose` reads as a rule. */
export type Sort = 'figure' | 'weapon' | 'table' | 'prose';

const WEAPON = /weapon|waffe|\barm(e|a)s?\b|armament|\bguns?\b/i;
const TRACK = /track|wounds|damage|degrad/i;
const RANGE = /^(range|rng|reichweite|port[ée]e|alcance)$/i;
const FIGURE = /^(unit|model|profile|operative|fighter|player|hero|character|vehicle)s?$/i;
const SHORT = 8;
const LONG = 40;

export function sortOf({ kind, values }: RosterProfile): Sort {
  const has = (label: RegExp): boolean => values.some((each) => label.test(each.label));
  const numbers = values.filter(({ value }) => value.length <= SHORT && /\d/.test(value)).length;
  const wordy = values.some(({ value }) => value.length > LONG);
  if (values.length < 2) return 'prose';
  if (WEAPON.test(kind)) return 'weapon';
  if (TRACK.test(kind)) return wordy ? 'prose' : 'table';
  if (has(WOUNDS) || (FIGURE.test(kind) && values.length >= 3)) return 'figure';
  if (has(RANGE)) return wordy ? 'prose' : 'weapon';
  if (numbers >= 3) return 'figure';
  return wordy || numbers * 2 <= values.length ? 'prose' : 'table';
}
