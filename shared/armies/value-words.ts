import { showValue, type Field } from '../base/fields';
import { same, type JsonObject } from '../base/json';
import { showMeasure } from '../base/lengths';

/** What is off, empty or nought is left out, as is a pick at its default, unless it is the first field. */
export function valuesInWords(fields: readonly Field[], values: JsonObject, measure = showMeasure): string {
  const words = fields.map((field, place) => {
    const value = values[field.id] ?? field.initial;
    const shown = showValue(field, value, measure);
    const untouched = same(value, field.initial);
    if (field.type === 'toggle') return value === true && field.label;
    if (shown === '' || (untouched && (value === 0 || (field.type === 'pick' && place > 0)))) return false;
    const bare = field.type === 'set' || (field.type === 'pick' && /\p{L}/u.test(shown));
    return bare ? shown : `${field.short ?? field.label} ${shown}`;
  });
  return words.filter(Boolean).join(', ');
}
