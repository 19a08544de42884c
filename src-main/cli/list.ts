import { writeFile } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import type { Command } from 'commander';
import { readAsList } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import { listAsText } from '#shared/armies/lists/text';
import { readDocument } from '#shared/armies/rosters/reading/document';
import type { ReadList } from '#shared/armies/text-lists/draft';
import {
  cataloguesFor,
  factionNamed,
  factionWithUnits,
  withAllies,
} from '#shared/armies/text-lists/matching/faction';
import { differencesIn, matchList, missingFrom } from '#shared/armies/text-lists/matching/match';
import { InputError } from '#shared/base/input-error';
import { showNumber } from '#shared/base/locale';
import { fold, nearest, quote, some } from '#shared/base/words';
import { indexGame, type GameData } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import type { Evaluation } from '#shared/catalogues/evaluation';
import type { Catalogue } from '#shared/catalogues/files/catalogue';
import { textOf } from '#shared/catalogues/files/written';
import type { List } from '#shared/catalogues/list';
import { priceList } from '#shared/catalogues/price-list';
import { listFromRoster, needsOf } from '#shared/catalogues/rosters/read';
import { rosterText, rosterZip } from '#shared/catalogues/rosters/write';
import type { Cli } from './conventions';
import { checkOutput, fromFile, naming } from './files';
import { gamesAt } from './game-data';
import { table } from './table';

interface Opened {
  game: GameData;
  list: List;
  name: string;
  id: string;
  /** What a text has, and its list does not. */
  missing?: string[];
}

type Writer = (game: GameData, list: List, name: string, id: string) => string | Promise<Uint8Array>;

const WRITERS = new Map<string, Writer>([
  ['.ros', rosterText],
  ['.rosz', rosterZip],
  ['.txt', (game, list, name) => listAsText(game, list, name, createRecordSet())],
]);

/** A text does not say which game it is for, so it is taken to be for the one that has its faction. */
async function openText({ list: text, draft }: ReadList, data: string, cli: Cli): Promise<Opened> {
  const games = await gamesAt(data, cli);
  const files = games.find(({ factions }) => factionNamed(text, factions)) ?? games[0]!;
  const game = indexGame([files.system, ...files.catalogues]);
  const faction = factionNamed(text, files.factions) ?? factionWithUnits(text, game);
  if (!faction) throw new InputError(`${data}: It has no faction. Name data that has the army's catalogue.`);
  const allied = withAllies(text, game, faction.id);
  const match = await matchList(allied, game, cataloguesFor(allied, faction.id, game.files));
  for (const warning of [...draft.warnings, ...differencesIn(match)]) cli.warn(`warning: ${warning}`);
  return { game, list: match.list, name: text.name, id: '', missing: missingFrom(match) };
}

async function open(file: string, data: string, cli: Cli): Promise<Opened> {
  const read = await fromFile(
    file,
    cli,
    async (bytes, decoding) => (await readDocument(bytes, decoding)) ?? readAsList(bytes, decoding),
  );
  if ('draft' in read) return openText(read, data, cli);
  const roster = read.root;
  const { gameId, gameName } = needsOf(roster);
  const games = await gamesAt(data, cli);
  const files = games.find(({ system }) => system.id === gameId);
  if (!files) {
    const others = some(games.map(({ system }) => system.name));
    throw new InputError(
      `${file}: It is for ${gameName || 'another game'}, and ${data} is for ${others}. Name its own game's data.`,
    );
  }
  const game = indexGame([files.system, ...files.catalogues]);
  const name = textOf(roster.name) || parse(file).name;
  return { game, list: listFromRoster(game, roster), name, id: textOf(roster.id) };
}

function resultOf({ game, list, missing: unmatched = [] }: Opened): {
  costs: Record<string, number>;
  errors: string[];
  missing: string[];
} {
  const { currencies, problems, missing } = evaluate(game, list);
  const spent = currencies.filter(({ total, hidden }, at) => !hidden && (total !== 0 || at === 0));
  return {
    costs: Object.fromEntries(spent.map(({ name, total }) => [name, total])),
    errors: problems.filter(({ severity }) => severity === 'error').map(({ text }) => text),
    missing: [...missing, ...unmatched],
  };
}

const costsText = (costs: Record<string, number>): string =>
  Object.entries(costs)
    .map(([name, value]) => `${showNumber(value, { maximumFractionDigits: 2 })} ${name}`)
    .join(', ');

function warnOf({ problems }: Evaluation, cli: Cli): void {
  for (const { severity, text } of problems)
    if (severity !== 'error') cli.warn(`${severity === 'info' ? 'note' : severity}: ${text}`);
}

async function check(file: string, data: string, cli: Cli): Promise<void> {
  const opened = await open(file, data, cli);
  const [{ game, list, name }, result] = [opened, resultOf(opened)];
  warnOf(evaluate(game, list), cli);
  const unchecked = opened.missing?.length
    ? [`These are not priced or checked: ${some(opened.missing)}.`]
    : [];
  const faults = [...result.errors, ...unchecked];
  const verdict = faults.length > 0 ? faults : ['It breaks none of the rules in the data.'];
  cli.print(result, () => [`${name}: ${costsText(result.costs)}`, '', ...verdict].join('\n'));
}

async function exportTo(output: string, file: string, data: string, cli: Cli): Promise<void> {
  const write = WRITERS.get(extname(output).toLowerCase());
  if (!write) throw new InputError(`${output}: Its name must end in ${[...WRITERS.keys()].join(' or ')}.`);
  await checkOutput(output, file);
  const opened = await open(file, data, cli);
  const [{ game, list, name, id }, result] = [opened, resultOf(opened)];
  if (result.missing.length > 0)
    cli.warn(
      `warning: The data does not have these, which ${opened.missing ? 'are left out' : 'cost nothing'}: ${some(result.missing)}.`,
    );
  await naming(output, async () => writeFile(output, await write(game, list, name, id)));
  cli.print({ file: output, ...result }, () => `Wrote ${name} to ${output}: ${costsText(result.costs)}.`);
}

/** The one of that name, or else all whose names hold it. */
function factionsCalled(name: string, factions: Catalogue[]): Catalogue[] {
  const exact = factions.filter((faction) => fold(faction.name) === fold(name));
  const found =
    exact.length > 0 ? exact : factions.filter((faction) => fold(faction.name).includes(fold(name)));
  if (found.length > 0) return found;
  const guess = nearest(
    name,
    factions.map((faction) => faction.name),
  );
  throw new InputError(
    `The data has no faction called ${quote(name)}.${guess ? ` Did you mean "${guess}"?` : ''}`,
  );
}

async function units(data: string, faction: string | undefined, cli: Cli): Promise<void> {
  const games = await gamesAt(data, cli);
  const all = games.flatMap(({ factions }) => factions);
  const wanted = faction === undefined ? all : factionsCalled(faction, all);
  const catalogues = games.flatMap(({ system, catalogues, factions, missing }) => {
    if (missing.length > 0) cli.warn(`warning: The data lacks these catalogues: ${some(missing)}.`);
    // Indexed afresh for each, so that a whole game is never expanded in memory at once.
    return factions
      .filter((one) => wanted.includes(one))
      .map(({ id, name }) => ({ name, units: priceList(indexGame([system, ...catalogues]), id) }));
  });
  cli.print({ catalogues }, () =>
    catalogues
      .map(
        ({ name, units }) => `${name}\n\n${table(units.map((unit) => [unit.name, costsText(unit.costs)]))}`,
      )
      .join('\n\n'),
  );
}

export function addList(program: Command, cli: Cli): void {
  const list = program.command('list').description('price, check and convert army lists with game data');
  const withData = (name: string, description: string): Command =>
    list
      .command(name)
      .description(description)
      .requiredOption('--data <path>', "the game's data: a zip, a .bsr or a folder");
  const ROSTER = 'a .ros, .rosz or New Recruit .json roster, or a list as text';
  withData('check', 'price and check a roster by the data alone')
    .argument('<file>', ROSTER)
    .action((file: string, { data }: { data: string }) => check(file, data, cli));
  withData('export', "write a roster with the data's costs")
    .argument('<file>', ROSTER)
    .requiredOption('-o, --output <file>', `the file to write: ${[...WRITERS.keys()].join(' or ')}`)
    .action((file: string, { data, output }: { data: string; output: string }) =>
      exportTo(output, file, data, cli),
    );
  withData('units', 'print what each unit costs when it is first added')
    .option('--catalogue <name>', 'only this faction')
    .action(({ data, catalogue }: { data: string; catalogue?: string }) => units(data, catalogue, cli));
}
