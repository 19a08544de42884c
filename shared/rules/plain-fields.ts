import type { Field } from '../base/fields';

export function countField(id: string, label: string, max: number, min = 0, initial = min): Field {
  return { id, label, type: 'number', initial, min, max };
}

export function toggleField(id: string, label: string): Field {
  return { id, label, type: 'toggle', initial: false };
}
