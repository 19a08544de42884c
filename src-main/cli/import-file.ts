import { basename, parse } from 'node:path';
import { readAsList, readImport, readProfiles, type Imported } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import type { Decoding } from '#shared/files/encoding';
import { readSheets } from '#shared/files/sheets/read-sheets';
import type { RuleSet } from '#shared/rules/rule-set';
import type { Cli } from './conventions';
import { fromFile } from './files';
import { ruleSetImporter } from './games/home-made/import';
import type { Importer, ImportFlags, Outcome } from './import';
import { armyImporter } from './import-army';
import { collectionImporter } from './import-collection';
import { gameDataImporter, isGameDataPath, readGameDataAt } from './import-game-data';
import { listImporter } from './import-list';
import { paintsImporter } from './import-paints';
import { profilesImporter } from './import-profiles';
import { resultsImporter } from './import-results';
import { rosterImporter } from './import-roster';
import { sharedImporter } from './import-shared';
import { libraryRules } from './named-rules';
import { newId, withLibrary, type CommandLibrary } from './with-library';

/** The file is read and checked in full before the library is opened, so a bad one creates nothing. */
export async function importFile(file: string, flags: ImportFlags, cli: Cli): Promise<void> {
  const assumed: string[] = [];
  const rules = flags.ruleSet === undefined ? undefined : await libraryRules(flags.ruleSet, cli);
  const importer = (await isGameDataPath(file))
    ? gameDataImporter(await readGameDataAt(file, cli), flags)
    : await fromFile(
        file,
        cli,
        async (bytes, decoding) =>
          importerFor(await read(bytes, decoding, flags, rules), file, flags, cli, rules),
        (warning) => assumed.push(warning),
      );
  const { json, text } = flags.dryRun ? await rehearse(importer) : await perform(importer, cli);
  json.warnings = [...assumed, ...json.warnings];
  for (const warning of json.warnings) cli.warn(`warning: ${warning}`);
  cli.print(
    json,
    () => `${text()}\n${flags.dryRun ? 'Nothing was imported: this was a dry run.' : 'Imported.'}`,
  );
}

async function read(
  bytes: Uint8Array,
  decoding: Decoding,
  flags: ImportFlags,
  rules?: RuleSet,
): Promise<Imported> {
  if (flags.as === 'collection') return { kind: 'collection', sheets: await readSheets(bytes, decoding) };
  if (flags.as === 'list') return { kind: 'list', ...(await readAsList(bytes, decoding)) };
  if (flags.as === 'profiles' || rules)
    return { kind: 'profiles', ...(await readProfiles(bytes, { ...decoding, rules })) };
  return readImport(bytes, { ...decoding, as: flags.as });
}

function importerFor(
  imported: Imported,
  file: string,
  flags: ImportFlags,
  cli: Cli,
  rules?: RuleSet,
): Importer {
  switch (imported.kind) {
    case 'army':
      return armyImporter(imported);
    case 'gameData':
      return gameDataImporter(imported.packed, flags);
    case 'ruleSet':
      return ruleSetImporter(imported.definition);
    case 'shared':
      return sharedImporter(imported);
    case 'roster':
      return rosterImporter(imported, flags);
    case 'list':
      return listImporter(imported, flags);
    case 'profiles':
      return profilesImporter(imported, parse(file).name, cli, rules);
    case 'paints':
      return paintsImporter(imported, flags);
    case 'results':
      return resultsImporter(imported, flags);
    case 'collection':
      return collectionImporter(imported.sheets, basename(file), flags);
  }
}

function rehearse(importer: Importer): ReturnType<Importer> {
  const nowhere = { keep: async () => '', readDocuments: async () => {} };
  return importer({
    ...createRecordSet(),
    ...nowhere,
    newId,
    now: () => new Date().toISOString(),
  });
}

function perform(importer: Importer, cli: Cli): Promise<Outcome> {
  const work = async (library: CommandLibrary): Promise<Outcome> => {
    const outcome = await importer(library);
    if (outcome.change.put.length > 0) await library.apply(outcome.change);
    return outcome;
  };
  return withLibrary(cli.library, work, cli.warn);
}
