import type { Option } from '../engine/prompts';

/** The key of a unit, which is its letter. Past the 26th unit there is none. */
export function keyOfUnit(id: string | undefined): string | null {
  return id !== undefined && /^[A-Z]$/.test(id) ? id.toLowerCase() : null;
}

/** The key that picks each option: the first about a unit takes its letter, and the rest take 1 to 9. */
export function keysOf(options: readonly Option[]): (string | null)[] {
  const digits = [...'123456789'];
  return options.map(({ unit }, index) => {
    const first = options.findIndex((option) => option.unit === unit) === index;
    return (first ? keyOfUnit(unit) : null) ?? digits.shift() ?? null;
  });
}
