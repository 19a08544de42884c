import { InputError } from '#shared/base/input-error';
import { squash } from '#shared/base/words';
import type { Entry } from '#shared/collection/entry';
import { rowKey, type Choices, type Plan, type TableChoices } from '#shared/collection/sheets/plan-types';
import { ROLE_LABELS, type Role } from '#shared/collection/sheets/roles';
import { stageKey } from '#shared/collection/sheets/stage-book';
import { columnLetters } from '#shared/files/sheets/sheet';
import type { ImportFlags } from './import';

/** The choices that the flags make. Tabs and columns are named, so each is looked up in a plan made so far. */
export function choicesFrom(flags: ImportFlags, planWith: (choices: Choices) => Plan): Choices {
  const { dates, blankQuantity, unclearQuantity, tab: tabs, header, column: columns } = flags;
  const stages = (names: string[] = [], painted: boolean): [string, boolean][] =>
    names.map((name) => [stageKey(name), painted]);
  const tables: Record<number, TableChoices> = {};
  const choices: Choices = {
    tables,
    dates,
    blankQuantity,
    unclearQuantity,
    decimal: flags.decimal && (flags.decimal === 'point' ? '.' : ','),
    painted: Object.fromEntries([...stages(flags.painted, true), ...stages(flags.unpainted, false)]),
  };
  if (tabs || header !== undefined) {
    const names = planWith(choices).tables.map(({ name }) => name);
    for (const tab of tabs ?? []) checkNamed('tab', tab, names);
    names.forEach((name, index) => {
      const include = tabs?.some((tab) => squash(tab) === squash(name));
      tables[index] = { include, header: include === false ? undefined : header === 0 ? null : header };
    });
  }
  if (columns) chooseColumns(columns, planWith(choices), tables);
  return choices;
}

function chooseColumns(flags: string[], plan: Plan, tables: Record<number, TableChoices>): void {
  const roles = Object.keys(ROLE_LABELS) as Role[];
  for (const flag of flags) {
    const [, heading = '', word = ''] = /^(.+)=(.*)$/.exec(flag) ?? [];
    const role = roles.find((known) => squash(known) === squash(word));
    if (!role)
      throw new InputError(`--column ${flag} must be HEADING=ROLE. The roles are: ${roles.join(', ')}.`);
    const found = plan.tables.map(({ columns }) => {
      const headed = columns.findIndex((column) => squash(column.heading) === squash(heading));
      return headed >= 0 ? headed : columns.findIndex((_, at) => columnLetters(at) === heading);
    });
    if (found.every((at) => at < 0))
      checkNamed(
        'column',
        heading,
        plan.tables.flatMap(({ columns }) => columns.map((column) => column.heading)),
      );
    found.forEach((at, index) => {
      if (at >= 0) ((tables[index] ??= {}).columns ??= {})[at] = role;
    });
  }
}

/** Each `ROW=ENTRY` as the row's key and the entry's id. */
export function pairsFrom(
  flags: string[],
  { drafts }: Plan,
  entries: readonly Entry[],
): Record<string, string> {
  const pairs = flags.map((flag) => {
    const [, row, entry] = /^(.+?)=(.+)$/.exec(flag) ?? [];
    if (!row || !entry) throw new InputError(`--pair ${flag} must be ROW=ENTRY, with the name of each.`);
    function only<Item extends { name: string }>(items: readonly Item[], name: string, what: string): Item {
      const named = items.filter((item) => squash(item.name) === squash(name));
      if (named.length === 1) return named[0]!;
      const fault = named.length === 0 ? 'no' : 'more than one';
      throw new InputError(`--pair ${flag}: ${fault} ${what} is called "${name}".`);
    }
    return [rowKey(only(drafts, row, 'row')), only(entries, entry, 'entry').id] as const;
  });
  return Object.fromEntries(pairs);
}

/** A flag that names nothing in the file is a slip, and must not pass for a choice. */
export function checkNamed(what: string, name: string, names: string[]): void {
  if (names.some((known) => squash(known) === squash(name))) return;
  const listed = [...new Set(names)].filter(Boolean).join(', ') || 'none';
  throw new InputError(`It has no ${what} "${name}". Its ${what}s are: ${listed}.`);
}
