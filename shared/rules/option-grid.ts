import type { HouseOption } from './rule-set';

export interface OptionGrid {
  /** Empty where each row is one option. */
  head: string[];
  rows: { label: string; options: (HouseOption | undefined)[] }[];
}

/** Sets options out as a table. Labels such as "Fighter: range" give a row to each subject and a column to each aspect. */
export function optionGrid(options: readonly HouseOption[]): OptionGrid {
  const parts = options.map(({ label }) => label.split(': '));
  const [subjects = [], head = []] = [0, 1].map((at) => [...new Set(parts.map((part) => part[at]!))]);
  const wellFilled = options.length > (subjects.length * head.length) / 2;
  if (parts.some((part) => part.length !== 2) || !wellFilled) {
    return { head: [], rows: options.map((option) => ({ label: option.label, options: [option] })) };
  }
  const rows = subjects.map((label) => ({
    label,
    options: head.map((aspect) => options.find((option) => option.label === `${label}: ${aspect}`)),
  }));
  return { head, rows };
}
