// Lengths on the table. They are stored in inches, whatever the player measures with.
import { showDigits, type DecimalMark } from './locale';
import { readFor } from './numbers';

export const INCH_MARK = '″';
const CM_IN_AN_INCH = 2.54;

let wanted = (): boolean => false;

/** From now on, this thread asks this whether to give centimetres too. A window's answer is reactive. */
export function giveCentimetres(when: () => boolean): void {
  wanted = when;
}

export const givesCentimetres = (): boolean => wanted();

/** To the millimetre, or above a metre to the centimetre. */
export function centimetres(length: number): string {
  const cm = length * CM_IN_AN_INCH;
  return `${showDigits(Number(cm.toFixed(cm < 100 ? 1 : 0)))}\u00a0cm`;
}

const alone = (length: number): string =>
  showDigits(Number.isInteger(length) ? length : Number(length.toFixed(3))) + INCH_MARK;

function inBrackets(lengths: readonly number[], between: string): string {
  return wanted()
    ? ` (${lengths
        .map(centimetres)
        .join(between)
        .replace(/\u00a0cm(?=.)/g, '')})`
    : '';
}

/** `12″`, or `12″ (30.5 cm)` for those who want it. Every length that the app writes comes from here. */
export function inches(length: number): string {
  return length === 0 || !wanted() ? alone(length) : `${alone(length)} (${centimetres(length)})`;
}

/** A stat with what is written after it: `4+`, `15 cm`, or a length in inches. */
export function showMeasure(value: number, suffix = ''): string {
  return suffix === INCH_MARK ? inches(value) : `${value}${suffix}`;
}

/** The size of a table, as its makers give it. */
export function feet(width: number, depth: number): string {
  return `${width} by ${depth} feet${inBrackets([12 * width, 12 * depth], ' by ')}`;
}

/** `72″ by 48″ (183 by 122 cm)`, or any other lengths that are said in one breath. */
export function inchesJoined(lengths: readonly number[], between: string): string {
  return lengths.map(alone).join(between) + inBrackets(lengths, between);
}

/** Text that ends in a length, and then its centimetres, for where those are set smaller. */
export function apart(text: string): [inches: string, centimetres?: string] {
  const [, before, cm] = (text.endsWith('cm)') && /^(.*″) \(([\d.,]+\u00a0cm)\)$/.exec(text)) || [];
  return before ? [before, cm] : [text];
}

/** For sentences of our own that are data, in which lengths are spelt out. Never for the user's text. */
export function withCentimetres(ours: string): string {
  if (!wanted()) return ours;
  return ours.replace(
    /\b(an|\d+)(?:″| inch(?:es)?\b)/g,
    (length, size: string) => `${length} (${centimetres(Number(size) || 1)})`,
  );
}

const LENGTH = /^(.*?) ?(?:(″|′′|"|”|''|in\.?|inch|inches|zoll)|(cm)|(mm))(?: \(.*cm\))?$/i;
const POINTS = / ?(?:pts?|points?)\.?$/i;

/** What a field takes, and what is written after its number. */
export interface Measure {
  max?: number;
  step?: number | 'any';
  suffix?: string;
}

/**
 * The number that a text gives to a field, or NaN. The suffix may be typed too, or "pts" where there is none. A field
 * for a length takes either unit, and the other one comes to the field's nearest step.
 */
export function readMeasure(field: Measure, typed: string, mark: DecimalMark | null): number {
  const [text, suffix = ''] = [typed.trim().replace(/\s+/g, ' '), field.suffix?.trim()];
  const own = suffix === INCH_MARK ? CM_IN_AN_INCH : suffix === 'cm' ? 1 : suffix === 'mm' ? 0.1 : 0;
  const [, digits, inInches, inCm] = (own > 0 && text.length < 40 && LENGTH.exec(text)) || [];
  if (!suffix) return readFor(field, text.replace(POINTS, ''), mark);
  if (digits === undefined)
    return readFor(field, text.endsWith(suffix) ? text.slice(0, -suffix.length) : text, mark);
  const unit = inInches ? CM_IN_AN_INCH : inCm ? 1 : 0.1;
  if (unit === own) return readFor(field, digits, mark);
  const step = field.step === 'any' ? 0.1 : (field.step ?? 1);
  const size = (readFor({ step: inInches || inCm ? 'any' : 1 }, digits, mark) * unit) / own;
  return Number((Math.round(size / step) * step).toFixed(9));
}
