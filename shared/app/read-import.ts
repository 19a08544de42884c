import { readArmyFile, type ReadArmy } from '../armies/file/read';
import { readRoster, type RosterDraft } from '../armies/rosters/reading/read-roster';
import { findTable } from '../armies/tables/find-table';
import { isNeeded } from '../armies/tables/headings';
import { refuseBareShorthand, spreadShorthand } from '../armies/tables/shorthand';
import { readTables, type ProfileTable } from '../armies/tables/table';
import { readList, type ReadList } from '../armies/text-lists/draft';
import { isSignedList, looksLikeList } from '../armies/text-lists/reading/recognise';
import { withInitials } from '../base/fields';
import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { quote } from '../base/words';
import { readCatalogues } from '../catalogues/files/read';
import { packAll, type Packed } from '../catalogues/library/add';
import { holdsGameData } from '../catalogues/library/recognise';
import type { Content } from '../files/encoding';
import { checkSize } from '../files/limits';
import { readSheets, textOrZip, type SheetOptions } from '../files/sheets/read-sheets';
import type { Sheet } from '../files/sheets/sheet';
import type { Definition } from '../games/home-made/definition';
import { readRuleSetFile } from '../games/home-made/file';
import { paintsOrFigures } from '../paints/sheets/import';
import type { PaintSheet } from '../paints/sheets/read';
import { readShared, type SharedRecord } from '../records/sharing';
import { resultsAmong, resultsSaid, type ResultSheets } from '../results/sheets/recognise';
import type { RuleSet } from '../rules/rule-set';
import { GAMES, RULE_SETS } from './games';
import { upgradeArmyFile } from './migrations/free-forms';
import { SHAREABLES } from './shareables';

/** What a file turned out to be. A collection's sheets go on to `planCollection`. */
export type Imported =
  | ({ kind: 'army' } & ReadArmy)
  | { kind: 'gameData'; packed: Packed[] }
  | { kind: 'ruleSet'; definition: Definition }
  | ({ kind: 'shared' } & SharedRecord)
  | ({ kind: 'roster' } & RosterDraft)
  | ({ kind: 'list' } & ReadList)
  | ({ kind: 'profiles' } & ProfileTable)
  | ({ kind: 'paints' } & PaintSheet)
  | ({ kind: 'results' } & ResultSheets)
  | { kind: 'collection'; sheets: Sheet[] };

/** Wounds and points, which are all that "Any game" has, head the columns of many a collection too. */
const RECOGNISED = RULE_SETS.filter(({ definition }) => !definition);

export interface ReadOptions extends SheetOptions {
  /** The rule set that a table must be for. Without it, the headings decide. */
  rules?: RuleSet;
  /** House rules, which may change the fields that a profile has. */
  options?: JsonObject;
  /** What the user has said that a sheet is of, whatever it looks like. */
  as?: 'paints' | 'results';
}

/** Works out what a file is from what is in it. It throws an `InputError`, to which the caller adds the file's name. */
export async function readImport(content: Content, options: ReadOptions = {}): Promise<Imported> {
  checkSize(content.length);
  if (await holdsGameData(content))
    return {
      kind: 'gameData',
      packed: await packAll(await readCatalogues([{ name: '', content }], options)),
    };
  const opened = await textOrZip(content, options);
  const army = typeof opened === 'string' && readArmyFile(opened, GAMES, upgradeArmyFile);
  if (army) return { kind: 'army', ...army };
  const definition = typeof opened === 'string' && readRuleSetFile(opened);
  if (definition) return { kind: 'ruleSet', definition };
  const shared = typeof opened === 'string' && readShared(opened, SHAREABLES);
  if (shared) return { kind: 'shared', ...shared };
  const roster = await readRoster(content, options);
  if (roster) return { kind: 'roster', ...roster };
  if (options.as === 'paints') return paintsOrFigures(await readSheets(opened, options), true);
  if (options.as === 'results') return { kind: 'results', ...resultsSaid(await readSheets(opened, options)) };
  if (typeof opened === 'string' && isSignedList(opened)) return { kind: 'list', ...readList(opened) };
  const { sheets, table } = await tablesIn(opened, options);
  if (table) return { kind: 'profiles', ...table };
  const found = resultsAmong(sheets);
  if (!Array.isArray(found)) return { kind: 'results', ...found };
  if (typeof opened === 'string' && looksLikeList(opened, sheets[0]!))
    return { kind: 'list', ...readList(opened) };
  return paintsOrFigures(found);
}

/** Reads a file that the user says is a list as text. */
export async function readAsList(content: Content, options: ReadOptions = {}): Promise<ReadList> {
  const opened = await textOrZip(content, options);
  if (typeof opened !== 'string')
    throw new InputError('It is a zip file or a workbook, and not a list as text.');
  return readList(opened);
}

/** Reads a file, or pasted text, that must be a table of profiles. */
export async function readProfiles(content: Content, options: ReadOptions = {}): Promise<ProfileTable> {
  const { table } = await tablesIn(await textOrZip(content, options), options);
  if (table) return table;
  const headers = (options.rules ? [options.rules] : RECOGNISED).map((rules) => {
    const fields = rules.profile.fields(withInitials(rules.options, options.options));
    const labels = fields.filter((field) => isNeeded(field) || 'choices' in field).map(({ label }) => label);
    return `${rules.name}: Name, ${labels.join(', ')}`;
  });
  throw new InputError(
    `It is not a table of profiles. Give it a header such as this:\n${headers.join('\n')}`,
  );
}

async function tablesIn(
  opened: Content,
  options: ReadOptions,
): Promise<{ sheets: Sheet[]; table: ProfileTable | null }> {
  const sheets = await readSheets(opened, options);
  return { sheets, table: profilesIn(sheets, options) };
}

function profilesIn(given: Sheet[], { rules, options }: ReadOptions): ProfileTable | null {
  const ruleSets = rules ? [rules] : RECOGNISED;
  const sheets = given.map((sheet) => spreadShorthand(sheet, ruleSets));
  const found = sheets.flatMap((sheet) => (!sheet.hidden && findTable(sheet, ruleSets, options)) || []);
  const tables = found.filter((table) => table.rules === found[0]?.rules);
  if (tables.length === 0) {
    for (const sheet of sheets) refuseBareShorthand(sheet, ruleSets);
    return null;
  }
  const table = readTables(tables);
  for (const sheet of sheets.filter((sheet) => !tables.some((read) => read.sheet === sheet))) {
    table.warnings.push(
      `Tab ${quote(sheet.name)} was left out: it is hidden, or holds no profiles of these rules.`,
    );
  }
  return table;
}
