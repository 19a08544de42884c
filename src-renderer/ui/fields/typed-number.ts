import { InputError } from '#shared/base/input-error';
import { readMeasure } from '#shared/base/lengths';
import { decimalMark, showDigits } from '#shared/base/locale';

export interface Limits {
  min?: number;
  max?: number;
  /** What it must be a multiple of. Left out, it is whole. */
  step?: number | 'any';
  /** What is written after it, which may be typed too. */
  suffix?: string;
}

function describe({ min, max, step = 1 }: Limits): string {
  const from = min === undefined ? '' : ` from ${showDigits(min)}`;
  const to = max === undefined ? '' : `${from ? '' : ' up'} to ${showDigits(max)}`;
  return `a ${step === 1 ? 'whole ' : ''}number${from}${to}${step === 1 || step === 'any' ? '' : `, in steps of ${showDigits(step)}`}`;
}

/** The number that the whole of a text says. It is refused, in the words of `told`, unless it is within the limits. */
export function readNumber(text: string, limits: Limits, told = limits): number {
  const { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, step = 1 } = limits;
  const number = readMeasure(limits, text, decimalMark());
  const onStep = step === 'any' || Number.isInteger(Number((number / step).toFixed(9)));
  if (!(number >= min && number <= max && onStep)) throw new InputError(`Must be ${describe(told)}.`);
  return number || 0;
}

/** The number one step up or down, within the limits. */
export function stepped(value: number, way: 1 | -1, limits: Limits): number {
  const { min = -Infinity, max = Infinity, step = 1 } = limits;
  return Math.min(max, Math.max(min, Number((value + way * (step === 'any' ? 1 : step)).toFixed(9))));
}
