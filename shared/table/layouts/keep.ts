import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { Board } from '../terrain';
import type { Layout } from './saved';

export function layoutNamed(name: string, records: Records): Layout | undefined {
  return records.all('layout').find((layout) => layout.name === name);
}

/** Saves a table under a name, in place of any layout that has it. */
export function saveLayout(name: string, board: Board, library: Records & Stamps): Change {
  const id = layoutNamed(name, library)?.id ?? library.newId();
  return { label: `Save the layout ${name}`, put: [{ kind: 'layout', id, name, board }], remove: [] };
}
