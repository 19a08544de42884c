import { didYouMean } from './did-you-mean';
import { accepts, describeAccepted, type Field } from './fields';
import { InputError } from './input-error';
import type { Json, JsonObject } from './json';
import { readMeasure } from './lengths';
import { readList } from './list-text';

const ON = ['on', 'true', 'yes', '1'];
const OFF = ['off', 'false', 'no', '0'];

/**
 * Reads `NAME=VALUE` texts, as `--rule` takes them, into values for the fields that they name. Case, hyphens
 * and underscores do not matter, and the last value for a name wins.
 */
export function parseAssignments(
  fields: readonly Field[],
  texts: readonly string[],
  noun = 'house rule',
): JsonObject {
  const values: JsonObject = {};
  for (const text of texts) {
    const [, name, written] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/s.exec(text) ?? [];
    if (!name || written === undefined) throw new InputError(`Write the ${noun} "${text}" as NAME=VALUE.`);
    const field = named(fields, name);
    if (!field) {
      const known = fields.map(({ id }) => id).join(', ') || 'none';
      throw new InputError(`There is no ${noun} "${name}".${hint(fields, name)} There are: ${known}.`);
    }
    const value = readValue(field, written);
    if (!accepts(field, value)) {
      const choices = 'choices' in field ? field.choices : [];
      const unknown = written.split(',').find((word) => !named(choices, word)) ?? written;
      throw new InputError(
        `The ${noun} ${field.id} must be ${describeAccepted(field)}, not "${written}".${hint(choices, unknown)}`,
      );
    }
    values[field.id] = value;
  }
  return values;
}

/** The value that the text stands for. Text that stands for none is left as text, which the field refuses. */
function readValue(field: Field, text: string): Json {
  switch (field.type) {
    case 'number': {
      const number = readMeasure(field, text, null);
      return Number.isNaN(number) ? text : number;
    }
    case 'toggle':
      return [...ON, ...OFF].includes(runTogether(text)) ? ON.includes(runTogether(text)) : text;
    case 'text':
      return text;
    case 'pick':
      return named(field.choices, text)?.id ?? text;
    case 'set':
      return [...new Set(text.split(',').flatMap((word) => named(field.choices, word)?.id ?? (word || [])))];
    case 'list':
      return readList(field, text, parseAssignments);
  }
}

/** Only what separates words is dropped, so `-1` and `1` stay apart. */
function runTogether(text: string): string {
  return text.toLowerCase().replace(/(?<=\p{L})[\s_-]+|^\s+|\s+$/gu, '');
}

function named<T extends Pick<Field, 'id' | 'label' | 'aliases'>>(
  items: readonly T[],
  name: string,
): T | undefined {
  const matches = (text: string): boolean => runTogether(text) === runTogether(name);
  return (
    items.find(({ id }) => matches(id)) ??
    items.find(({ label, aliases = [] }) => [label, ...aliases].some(matches))
  );
}

function hint(items: readonly { id: string }[], word: string): string {
  const ids = items.map(({ id }) => id);
  return didYouMean(word.trim(), ids);
}
