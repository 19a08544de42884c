import { existsSync } from 'node:fs';
import { GAMES } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { plainLetters } from '#shared/base/search';
import { HOME_MADE } from '#shared/rules/games';
import type { RuleSet } from '#shared/rules/rule-set';
import type { Cli } from './conventions';
import { fromFile } from './files';

export const RULE_SET_HELP =
  'a .sandtable-rules file, the name of a home-made rule set in the library, or the id of one that ships';

export function homeMadeFrom(definition: NonNullable<RuleSet['definition']>): RuleSet {
  return GAMES.from(`${HOME_MADE}file`, definition, 'The rule set file');
}

async function inFile(file: string, cli: Cli): Promise<RuleSet> {
  const { readImport } = await import('#shared/app/read-import');
  return fromFile(file, cli, async (bytes, decoding) => {
    const read = await readImport(bytes, decoding);
    if (read.kind === 'ruleSet') return homeMadeFrom(read.definition);
    throw new InputError('It is not a rule set. Save one with "Save as a file", in its menu.');
  });
}

/** A mistyped name does not create a library. */
async function ownRules(folder: string): Promise<RuleSet[]> {
  if (!existsSync(folder)) return [];
  const store = await (await import('./with-library')).reachStore(folder);
  return GAMES.ownIn(createRecordSet((await store.read().finally(store.close)).records));
}

/** One that ships, by its id, or one of the library's, by its name. */
export async function libraryRules(name: string, cli: Cli): Promise<RuleSet> {
  const shipped = GAMES.shipped.find(({ id }) => id === name.toLowerCase());
  if (shipped) return shipped;
  const own = await ownRules(cli.library);
  const exact = own.filter((rules) => rules.name === name || rules.id === name);
  const [found, twin] =
    exact.length > 0 ? exact : own.filter((rules) => plainLetters(rules.name) === plainLetters(name.trim()));
  if (twin)
    throw new InputError(`More than one rule set is called "${name}". Rename one of them in the app.`);
  if (found) return found;
  const known = [...GAMES.shipped.map(({ id }) => id), ...own.map((rules) => rules.name)];
  throw new InputError(
    `There is no rule set "${name}".${didYouMean(name, known)} There are: ${known.join(', ')}.`,
  );
}

/** What `--rule-set` names. A home-made one's mistakes are told, since they leave attacks out. */
export async function namedRules(name: string, cli: Cli): Promise<RuleSet> {
  const shipped = GAMES.shipped.find(({ id }) => id === name.toLowerCase());
  if (shipped) return shipped;
  const isFile = /\.(sandtable-rules|json)$/i.test(name) || existsSync(name);
  const rules = await (isFile ? inFile(name, cli) : libraryRules(name, cli));
  const faults = rules.game?.assess?.({ options: {}, houseRules: null, sides: [], scenario: {} });
  for (const { text } of faults ?? []) cli.warn(`warning: ${text}`);
  return rules;
}
