import { copy, type Json, type JsonObject } from './json';
import { showMeasure } from './lengths';

/** One of the values that a field offers. */
export interface Choice {
  id: string;
  label: string;
  /** What picking it means, in a sentence. */
  meaning?: string;
  /** Other ways in which people write it in their files. */
  aliases?: string[];
}

interface Named {
  id: string;
  label: string;
  /** The label where there is little room: a card, a table heading. */
  short?: string;
  meaning?: string;
  /** Other headings under which people write it in their files. */
  aliases?: string[];
}

/** A value that a person can set: a stat, a house-rule option, a correction. One editor draws them all. */
export type Field = Named &
  (
    | { type: 'number'; initial: number; min: number; max: number; step?: number; suffix?: string }
    | { type: 'toggle'; initial: boolean }
    | { type: 'text'; initial: string }
    | { type: 'pick'; initial: string; choices: Choice[] }
    | { type: 'set'; initial: string[]; choices: Choice[] }
    /** Any number of items, each with these fields, of which the first is its name. `noun` is what one is called. */
    | { type: 'list'; initial: JsonObject[]; item: ItemField[]; noun: string }
  );

export type ListField = Extract<Field, { type: 'list' }>;

/** A field of a list's items. With `only`, it belongs to just those whose pick has one of these values. */
export type ItemField = Field & { only?: { field: string; is: string[] } };

/** The fields that belong to one item of a list. */
export function fieldsFor(fields: readonly ItemField[], item: JsonObject): ItemField[] {
  const values = withInitials(fields, item);
  return fields.filter(({ only }) => !only || only.is.includes(String(values[only.field])));
}

/** The given values, with the initial one for each field that has none. */
export function withInitials(fields: readonly Field[], values: JsonObject = {}): JsonObject {
  return { ...Object.fromEntries(fields.map((field) => [field.id, copy(field.initial)])), ...values };
}

/** Whether the field offers this value. */
export function accepts(field: Field, value: Json): boolean {
  switch (field.type) {
    case 'number':
      return (
        typeof value === 'number' &&
        value >= field.min &&
        value <= field.max &&
        Number.isInteger(Number((value / (field.step ?? 1)).toFixed(9)))
      );
    case 'toggle':
      return typeof value === 'boolean';
    case 'text':
      return typeof value === 'string';
    case 'pick':
      return field.choices.some((choice) => choice.id === value);
    case 'set':
      return Array.isArray(value) && value.every((id) => field.choices.some((choice) => choice.id === id));
    case 'list':
      return Array.isArray(value) && value.every((item) => isItemOf(field, item));
  }
}

function isItemOf(list: ListField, item: Json): boolean {
  if (typeof item !== 'object' || item === null || Array.isArray(item)) return false;
  return fieldsFor(list.item, item).every((field) => accepts(field, item[field.id] ?? field.initial));
}

/** What the field accepts, to follow "must be". */
export function describeAccepted(field: Field): string {
  switch (field.type) {
    case 'number':
      return `a ${field.step === undefined ? 'whole ' : ''}number from ${field.min} to ${field.max}`;
    case 'toggle':
      return 'on or off';
    case 'text':
      return 'text';
    case 'pick':
    case 'set':
      return `${field.type === 'pick' ? 'one' : 'any'} of ${field.choices.map(({ id }) => id).join(', ')}`;
    case 'list':
      return `a list in which each ${field.noun} has ${field.item.map(({ id }) => id).join(', ')}`;
  }
}

/** For text that is saved and read back, which is the same whoever writes it. */
export const asStored = (value: number, suffix = ''): string => `${value}${suffix}`;

/** A field's value in words: `4+`, `on`, `Skilled, Tough`. */
export function showValue(field: Field, value: Json | undefined, measure = showMeasure): string {
  const labelOf = (id: Json | undefined): string =>
    ('choices' in field ? field.choices.find((choice) => choice.id === id)?.label : undefined) ?? String(id);
  if (value === undefined || value === null) return '–';
  if (field.type === 'list' && Array.isArray(value))
    return value.map((item) => showItem(field, item as JsonObject, measure)).join('; ');
  if (Array.isArray(value)) return value.map(labelOf).join(', ');
  if (field.type === 'toggle') return value ? 'on' : 'off';
  if (field.type !== 'number') return labelOf(value);
  return typeof value === 'number' ? measure(value, field.suffix) : String(value) + (field.suffix ?? '');
}

/** `Rifle (Gun, Range 24″, Shots 1)`. */
function showItem(list: ListField, item: JsonObject, measure: typeof showMeasure): string {
  const [name, ...details] = fieldsFor(list.item, item).map((field) => {
    const shown = showValue(field, item[field.id] ?? field.initial, measure);
    return field.type === 'text' || field.type === 'pick'
      ? shown
      : `${field.label}${field.type === 'number' ? '' : ':'} ${shown}`;
  });
  const given = details.filter(Boolean).join(', ');
  return given ? `${name} (${given})`.trim() : name!;
}
