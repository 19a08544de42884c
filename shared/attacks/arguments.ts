import type { Field } from '../base/fields';
import { countField } from '../rules/plain-fields';
import { NEVER } from './rolls';

// Fields that the datasheet games' calculations and facts have in common.

export function amountField(id: string, label: string, initial: string): Field {
  return { id, label, type: 'text', initial };
}

/** A number to roll, such as 3+. 7+ stands for none. */
export function rollField(id: string, label: string, initial: number, max = NEVER): Field {
  return { id, label, type: 'number', initial, min: 2, max, suffix: '+' };
}

export function modifierField(id: string, label: string): Field {
  return countField(id, label, 6, -6, 0);
}
