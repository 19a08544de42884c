import { Command, CommanderError } from 'commander';
import { Failure } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import { version } from '../../package.json';
import { addCards } from './cards';
import { addCheck } from './check';
import { createCli, type Cli, type Streams } from './conventions';
import { addExport } from './export';
import { addDuel } from './games/duel/command';
import { addEvent } from './games/duel/event';
import { addSkirmash } from './games/skirmash/command';
import { addImport } from './import';
import { addList } from './list';
import { addOdds } from './odds';
import { addOpen } from './open';
import { addPaints } from './paints';
import { addRecord } from './record';
import { addReport } from './report';
import { addRoll } from './roll';
import { addScenarios } from './scenarios';

/** Each adds its command to the program. */
const COMMANDS: ((program: Command, cli: Cli) => void)[] = [
  // One line a command, in the order of the help.
  addOpen,
  addImport,
  addExport,
  addCheck,
  addCards,
  addList,
  addPaints,
  addRecord,
  addReport,
  addScenarios,
  addDuel,
  addEvent,
  addOdds,
  addRoll,
  addSkirmash,
];

export function createProgram(streams: Streams): { program: Command; cli: Cli } {
  const program = new Command('sandtable')
    .description('Collection, armies, roster cards and games for miniature wargamers.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: streams.out, writeErr: streams.err })
    .configureHelp({ showGlobalOptions: true });
  const cli = createCli(program, streams);
  for (const add of COMMANDS) add(program, cli);
  return { program, cli };
}

/** Runs a command line, and gives its exit code. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const { program, cli } = createProgram(streams);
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
