import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseAssignments } from '#shared/base/assignments';
import type { Field } from '#shared/base/fields';
import type { JsonObject } from '#shared/base/json';
import { giveCentimetres } from '#shared/base/lengths';
import { showFor, usersLocale } from '#shared/base/locale';
import { readFor } from '#shared/base/numbers';
import { ENCODINGS } from '#shared/files/encoding';
import { LENGTHS } from '#shared/records/regional';
import { chosenLibrary } from '../library-folder/choice';

/** How many seeds there are to pick from, where none is given. */
export const SEEDS = 2 ** 31;

export interface Streams {
  out(text: string): void;
  err(text: string): void;
  /** Whether standard error is a terminal. */
  terminal?: boolean;
}

/** What every command shares. To refuse bad input, a command throws an `InputError`. */
export interface Cli {
  /** The folder that `--library` names, or else the app's. */
  readonly library: string;
  /** What `--encoding` says that files are in, where they are not Unicode. */
  readonly encoding?: string;
  /** The values that `--rule` gives to a rule set's options. `withInitials` adds the rest. */
  rules(options: readonly Field[]): JsonObject;
  /** Prints the command's result: the value under `--json`, and otherwise the text. */
  print(value: unknown, text: () => string): void;
  /** Prints a line on standard error, which `--json` leaves free. */
  warn(text: string): void;
  /** Rewrites a line of progress on standard error, if that is a terminal. Empty text clears it. */
  status(text: string): void;
  exitCode: number;
}

/** Gives the program the options that any command takes, before or after its name. */
export function createCli(program: Command, streams: Streams): Cli {
  let rulesWereRead = false;
  const flags = (): { library?: string; json?: boolean; rule?: string[]; encoding?: string } =>
    program.opts();
  program
    .option('--library <dir>', "the library's folder, created if new (default: the app's)", folderName)
    .option('--rule <name=value>', 'set a house rule; repeatable', (rule, all: string[] = []) => [
      ...all,
      rule,
    ])
    .addOption(
      new Option(
        '--encoding <name>',
        "how to read a file that is not Unicode (default: your language's)",
      ).choices(ENCODINGS.map(({ id }) => id)),
    )
    .option('--json', 'print one JSON value and nothing else')
    // The app's own messages may end in another command's JSON, so `open` keeps to the fixed locale too.
    .hook('preAction', (_, command) => {
      showFor(flags().json || command.name() === 'open' ? undefined : usersLocale());
      const lengths = LENGTHS.initial;
      giveCentimetres(() => lengths === 'both');
    })
    // Whether `import` needs house rules depends on its file, so this is known only afterwards.
    .hook('postAction', () => {
      if (flags().rule && !rulesWereRead)
        streams.err('warning: --rule had no effect, since no house rule bears on this.\n');
    });
  return {
    get library() {
      return resolve(flags().library ?? chosenLibrary());
    },
    get encoding() {
      return flags().encoding;
    },
    rules(options) {
      rulesWereRead = true;
      return parseAssignments(options, flags().rule ?? []);
    },
    print: (value, text) => streams.out(`${flags().json ? JSON.stringify(value) : text()}\n`),
    warn: (text) => streams.err(`${text}\n`),
    status(text) {
      if (streams.terminal) streams.err(`\r${text}\x1b[K`);
    },
    exitCode: 0,
  };
}

/** An unset shell variable gives an empty name, which would otherwise mean the current folder. */
function folderName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return text;
}

/** A parser for an option such as `--games` or `--seed`. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = readFor({ max }, text, null);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}
