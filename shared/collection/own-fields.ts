import { InputError } from '../base/input-error';
import type { Change } from '../records/changes';
import type { Records } from '../records/records';
import { readSetting, settingRecord } from '../records/settings';
import { SHOWN_COLUMNS } from './columns';
import { ownField } from './entry';
import { OWN_FIELD } from './facets';

/** The name for a new field of the user's own. */
export function fieldName(typed: string, taken: readonly { label: string }[]): string {
  const name = typed.trim();
  if (!name || name === '__proto__') throw new InputError('Give the field a name, such as "Sculptor".');
  if (taken.some(({ label }) => label.toLowerCase() === name.toLowerCase()))
    throw new InputError(`There is already a column called "${name}".`);
  return name;
}

/** Renames a field of the user's own in every entry and in the table, or with no new name deletes it. */
export function renameField(name: string, to: string | null, records: Records): Change {
  const entries = [...records.all('entry'), ...records.binned('entry')].filter((entry) =>
    ownField(entry, name),
  );
  const put: Change['put'] = entries.map((entry) => {
    const fields = Object.entries(entry.fields!).flatMap(([key, value]): [string, string][] =>
      key !== name ? [[key, value]] : to ? [[to, value]] : [],
    );
    return { ...entry, fields: fields.length > 0 ? Object.fromEntries(fields) : undefined };
  });
  const shown = readSetting(records, SHOWN_COLUMNS)?.flatMap((id) =>
    id !== OWN_FIELD + name ? id : to ? OWN_FIELD + to : [],
  );
  if (shown) put.push(settingRecord(SHOWN_COLUMNS, shown));
  return { label: `${to ? 'Rename' : 'Delete'} the field ${name}`, put, remove: [] };
}
