import { Command, CommanderError } from 'commander';
import { Failure } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import { version } from '../../package.json';
import { createCli, type Cli, type Streams } from './conventions';
import { addOpen } from './open';

/** Every command but `open`, in the order of the help. Each gives the function that adds it to the program. */
const COMMANDS: Record<string, () => Promise<(program: Command, cli: Cli) => void>> = {
  import: async () => (await import('./import')).addImport,
  export: async () => (await import('./export')).addExport,
  check: async () => (await import('./check')).addCheck,
  cards: async () => (await import('./cards')).addCards,
  list: async () => (await import('./list')).addList,
  paints: async () => (await import('./paints')).addPaints,
  record: async () => (await import('./record')).addRecord,
  report: async () => (await import('./report')).addReport,
  scenarios: async () => (await import('./scenarios')).addScenarios,
  duel: async () => (await import('./games/duel/command')).addDuel,
  event: async () => (await import('./games/duel/event')).addEvent,
  odds: async () => (await import('./odds')).addOdds,
  roll: async () => (await import('./roll')).addRoll,
  skirmash: async () => (await import('./games/skirmash/command')).addSkirmash,
};
const NAMES = Object.keys(COMMANDS);

/** The commands that a command line may need. Loading them all would take longer than opening the app does. */
function neededBy(args: readonly string[]): string[] {
  const asksForHelp = args.some((arg) => /^(help$|--help|-h)/.test(arg));
  return asksForHelp ? NAMES : NAMES.filter((name) => args.includes(name));
}

export async function createProgram(
  streams: Streams,
  names = NAMES,
): Promise<{ program: Command; cli: Cli }> {
  const program = new Command('sandtable')
    .description('Collection, armies, roster cards and games for miniature wargamers.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: streams.out, writeErr: streams.err })
    .configureHelp({ showGlobalOptions: true });
  const cli = createCli(program, streams);
  addOpen(program, cli, NAMES);
  for (const add of await Promise.all(names.map((name) => COMMANDS[name]!()))) add(program, cli);
  return { program, cli };
}

/** Runs a command line, and gives its exit code. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const { program, cli } = await createProgram(streams, neededBy(args));
  try {
    await program.parseAsync(args, { from: 'user' });
    return cli.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof InputError || error instanceof Failure)) throw error;
    cli.warn(`error: ${error.message}`);
    return error instanceof InputError ? 2 : 1;
  }
}
