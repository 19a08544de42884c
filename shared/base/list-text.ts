import { fieldsFor, type ItemField, type ListField } from './fields';
import { InputError } from './input-error';
import type { JsonObject } from './json';

/** Reads the value of one field from `NAME=VALUE` texts, and throws an `InputError` if it cannot. */
type Assign = (fields: readonly ItemField[], texts: string[], noun: string) => JsonObject;

/**
 * Reads a list as people write one, and as `showValue` does: `Rifle (range 24, shots 2); Toughness 5; Medkit`.
 * An item's first field is its name, and words that give no value go to its last, if that is text.
 */
export function readList(field: ListField, text: string, assign: Assign): JsonObject[] {
  if (/^([-–—]*|none|n\/a)$/i.test(text.trim())) return [];
  return splitOutsideBrackets(text).map((written) => {
    const [, name = '', inside] = /^(.*?)\s*(?:\((.*)\))?$/s.exec(written)!;
    const details =
      inside === undefined ? [name].filter((whole) => isValue(field, whole)) : splitOutsideBrackets(inside);
    const item: JsonObject = { [field.item[0]!.id]: name };
    for (const detail of details) readDetail(field, detail, item, assign);
    return withKinds(field, item);
  });
}

function splitOutsideBrackets(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth < 0) break;
    if (depth === 0 && /[,;\n]/.test(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  if (depth !== 0) throw new InputError(`The brackets do not pair up in "${text}". Add or remove one.`);
  return parts.map((part) => part.trim()).filter(Boolean);
}

function spellings(named: { id: string; label: string; aliases?: string[] }): string[] {
  return [named.id, named.label, ...(named.aliases ?? [])].map((spelling) => spelling.toLowerCase());
}

/** A word and a number, such as `range 24″` or `save: 5+`. */
const NUMBERED = /^(\p{L}+)\s*[:=]?\s*(-?[\d.]+(?: ?cm)?)\s*(?:["″+]|in|inch|inches)?$/u;

function isValue({ item }: ListField, text: string): boolean {
  const word = NUMBERED.exec(text)?.[1]?.toLowerCase() ?? '';
  return item.some(({ label }) => label.toLowerCase() === word);
}

function readDetail({ item: fields }: ListField, detail: string, item: JsonObject, assign: Assign): void {
  const pick = fields.find(
    (field) => field.type === 'pick' && field.choices.flatMap(spellings).includes(detail.toLowerCase()),
  );
  const [, name, value] = pick
    ? ['', pick.id, detail]
    : (NUMBERED.exec(detail) ?? /^(\p{L}+)\s*[:=]\s*(.*)$/su.exec(detail) ?? []);
  const last = fields.at(-1)!;
  const isProse =
    last.type === 'text' &&
    fields.length > 1 &&
    (last.id in item || (!name && !/^[\d.]+\S?( \S+)?$/.test(detail)));
  if (isProse && !pick && !fields.some((field) => spellings(field).includes(name?.toLowerCase() ?? ''))) {
    item[last.id] = [item[last.id], detail].filter(Boolean).join(', ');
  } else {
    Object.assign(item, assign(fields, [name ? `${name}=${value}` : detail], 'value'));
  }
}

/** Where other fields depend on a pick that was not written, it is the first that they all belong to. */
function withKinds({ item: fields }: ListField, item: JsonObject): JsonObject {
  const fits = (values: JsonObject): boolean =>
    Object.keys(values).every((id) => fieldsFor(fields, values).some((field) => field.id === id));
  const deciding = fields.find(({ id }) => fields.some(({ only }) => only?.field === id));
  if (deciding?.type !== 'pick') return item;
  const whole = deciding.choices.map(({ id }) => ({ [deciding.id]: id, ...item })).find(fits);
  if (whole) return whole;
  const name = String(item[fields[0]!.id]);
  throw new InputError(
    `No one ${deciding.label.toLowerCase()} has all the values of "${name}". Write it as two.`,
  );
}
