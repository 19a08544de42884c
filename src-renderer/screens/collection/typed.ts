import { InputError } from '#shared/base/input-error';
import { quote } from '#shared/base/words';
import { readMoney, showMoney } from '#shared/collection/show';
import { readTypedDate } from '#shared/files/sheets/dates';

function checked<Value>(text: string, value: Value | null, what: string): Value | undefined {
  if (text.trim() && value === null) throw new InputError(`${quote(text)} is not ${what}.`);
  return value ?? undefined;
}

/** Empty text is no price. */
export function typedPrice(text: string, currency: string): number | undefined {
  return checked(text, readMoney(text, currency), `a price, such as ${showMoney(2.75, '')}`);
}

/** A day, a month or a year. Empty text is no date. */
export function typedDate(text: string): string | undefined {
  return checked(text, readTypedDate(text.trim()), 'a date, such as 14 Mar 2021');
}

/** The value of a date field, which is empty until it is whole, and takes any year at all. */
export function pickedDay(value: string, what: string): string {
  if (!/^(19|2\d)\d\d-/.test(value)) throw new InputError(`Give ${what}.`);
  return value;
}
