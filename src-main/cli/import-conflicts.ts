import { quote } from '#shared/base/words';
import type { ShownConflict } from '#shared/collection/sheets/reconcile';

const MOST_CONFLICTS = 50;

/** Warnings of the values that both a sheet and the library have changed, and that no option settles. */
export function undecided(conflicts: readonly (ShownConflict & { key?: string })[]): string[] {
  const open = conflicts.filter(({ chosen }) => !chosen);
  if (open.length === 0) return [];
  const listed = open
    .slice(0, MOST_CONFLICTS)
    .map(({ name, key, label, library, sheet }) =>
      key === 'bin'
        ? `${quote(name)} has changed in the sheet, but was deleted from the library, and stays deleted.`
        : `${quote(name)}, ${label}: the library's ${quote(library)} is kept, and the sheet has ${quote(sheet)}.`,
    );
  const more =
    open.length > listed.length ? `There are ${open.length - listed.length} more such conflicts. ` : '';
  return [
    ...listed,
    `${more}To settle each conflict, import it again with --prefer sheet or --prefer library.`,
  ];
}
