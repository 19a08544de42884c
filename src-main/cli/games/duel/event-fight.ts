import { randomInt } from 'node:crypto';
import { createRecordSet } from '#shared/app/record-set';
import { counted } from '#shared/base/counted';
import { InputError } from '#shared/base/input-error';
import { createEvent, type EventPlan } from '#shared/events/create';
import { fightBouts } from '#shared/events/fighting';
import { winnerOf, type EventView } from '#shared/events/model';
import { FEWEST_ENTRANTS, MOST_ENTRANTS, type Format } from '#shared/events/records';
import { standingsTable } from '#shared/events/tables';
import { viewEvent } from '#shared/events/view';
import { FORMAT_WORDS, outcomeInWords, standingsRules } from '#shared/events/words';
import { duel } from '#shared/games/duel/duel';
import { setupBetween } from '#shared/rules/one-on-one';
import { SEEDS, type Cli } from '../../conventions';
import { table } from '../../table';
import { readStable } from './stable-file';

export interface EventFlags {
  format: Format;
  seeding: 'file' | 'random';
  seed?: number;
  rounds?: number;
  meetings?: number;
}

/** The event is never stored, so it needs no true id or time. */
const STAMPS = { newId: () => 'event', now: () => new Date(0).toISOString() };

export async function eventCommand(file: string, flags: EventFlags, cli: Cli): Promise<void> {
  const view = fight(await planOf(file, flags, cli));
  cli.print(asJson(view), () => asText(view));
}

async function planOf(file: string, flags: EventFlags, cli: Cli): Promise<EventPlan> {
  const { format, rounds, meetings, seed = randomInt(SEEDS) } = flags;
  if (rounds !== undefined && format !== 'swiss')
    throw new InputError('--rounds is only for --format swiss.');
  if (meetings !== undefined && format !== 'league')
    throw new InputError('--meetings is only for --format league.');
  const { combatants, options } = await readStable(file, [], cli);
  if (combatants.length < FEWEST_ENTRANTS || combatants.length > MOST_ENTRANTS) {
    const has = counted(combatants.length, ['combatant', 'combatants']);
    throw new InputError(
      `${file} has ${has}, and an event takes from ${FEWEST_ENTRANTS} to ${MOST_ENTRANTS}.`,
    );
  }
  const entrants = combatants.map((combatant, row) => ({
    key: String(row),
    force: setupBetween([combatant, combatant], options).sides[0]!,
  }));
  const seeding = flags.seeding === 'file' ? 'hand' : 'random';
  return { name: file, format, rules: duel, entrants, seeding, seed, options, rounds, meetings };
}

function fight(plan: EventPlan): EventView {
  const records = createRecordSet();
  records.apply(createEvent(plan, { ...records, ...STAMPS }).change);
  const event = records.all('event')[0]!;
  records.apply(fightBouts(viewEvent(event, records), 'all', STAMPS));
  return viewEvent(event, records);
}

function asJson({ rounds, standings, names, event }: EventView): unknown {
  const nameOf = (entrant: number | null): string | null => (entrant === null ? null : names[entrant]!);
  return {
    rounds: rounds.map(({ name, bouts, byes }) => ({
      name,
      bouts: bouts.map((bout) => ({
        a: nameOf(bout.sides[0]),
        b: nameOf(bout.sides[1]),
        winner: nameOf(winnerOf(bout)),
      })),
      byes: byes.map(nameOf),
    })),
    standings: standings.map(({ entrant }) => nameOf(entrant)),
    seed: event.seed,
  };
}

function asText(view: EventView): string {
  const { event, names } = view;
  const rounds = view.rounds.map(({ name, bouts, byes }) => {
    const rows = bouts.map((bout) => [
      names[bout.sides[0]!]!,
      'v',
      names[bout.sides[1]!]!,
      outcomeInWords(view, bout),
    ]);
    const lines = table([...rows, ...byes.map((entrant) => [names[entrant]!, '', '', 'Bye'])]).split('\n');
    return [name, ...lines.map((line) => `  ${line}`)].join('\n');
  });
  const { head, rows } = standingsTable(view, true);
  return [
    `${FORMAT_WORDS[event.format].name} of ${names.length}`,
    ...rounds,
    table([head, ...rows]),
    standingsRules(event).join('\n'),
    `Seed ${event.seed}`,
  ].join('\n\n');
}
