import type { DateOrder } from '#shared/formats/sheets/dates';

/** The day by the user's own clock: an evening's painting must not fall on tomorrow. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function localDateOrder(): DateOrder {
  return new Intl.DateTimeFormat().formatToParts()[0]?.type === 'month' ? 'mdy' : 'dmy';
}
