import type { Instant } from '../base/clock';
import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Force, Setup } from '../engine/setup';
import { missionSchema, seatSchema, type Seat, type SheetSetup } from '../engine/sheet/mission';
import { restoreFromBin } from '../records/bin';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { ANY_GAME_ID, SCORED_ID } from '../rules/games';
import type { Side } from '../rules/one-on-one';
import { playable, ruleSetIn } from '../rules/rule-sets';
import { withClocksRunning } from '../tracker/clocks';
import { newGame } from '../tracker/stored-games';
import { knockOuts, secondsInto } from './aftermath';
import { meetingIn, withFights } from './edits';
import { forceOf, seedOf, setupOf, withStats, type Fielding } from './fielding';
import { isArmed, isMeeting, type Bout, type EventView, type Fight, type Meeting, type Pair } from './model';
import { storing } from './sheets';

// Each of these gives the id of a game to open, and a change to apply first. That is empty if the game is there already.

/** Whether both sides have figures to put in the tracker. */
export function canPlay({ event }: EventView, { sides }: Bout): boolean {
  return sides.every((entrant) => entrant !== null && isArmed(event.entrants[entrant]!));
}

/** Whether it belongs on the score sheet: one side has no figures, or both are imported armies with no rules of ours. */
export function isForSheet(view: EventView, bout: Bout): boolean {
  if (!isMeeting(bout)) return false;
  const imported = bout.sides.every((entrant) => view.event.entrants[entrant]!.force.game !== undefined);
  return !canPlay(view, bout) || (imported && view.rules.id === ANY_GAME_ID);
}

/** Starts a bout as a tracker game, or finds the game that it is in. The bout's result then follows the game's. */
export function playBout(
  view: EventView,
  id: string,
  library: Records & Stamps,
  fielding?: Fielding,
  addedToScenario: JsonObject = {},
): Making {
  return begin(view, id, library, (bout) => {
    if (!canPlay(view, bout))
      throw new InputError('Both sides need an army from the library. Give them one, or type in the result.');
    const forces = bout.sides.map((entrant) => forceOf(view, entrant, fielding)) as Pair<Force>;
    return { ...setupOf(view, forces), scenario: { ...view.event.scenario, ...addedToScenario } };
  });
}

/** As `playBout`, but on the score sheet, with its clocks running from `now`. The bout takes its scores too. */
export function scoreBout(
  view: EventView,
  id: string,
  terms: Omit<SheetSetup, 'seats'>,
  library: Records & Stamps,
  now: Instant,
  fielding?: Fielding,
): Making {
  const { sides: met } = meetingIn(view, id);
  const sides = met.map((entrant) => {
    const force = forceOf(view, entrant, fielding);
    // The sheet can count the wounds only of units that say for themselves how many they have.
    return view.rules.id === ANY_GAME_ID || force.game ? force : { ...force, units: [] };
  });
  const seats = met.map((entrant): Seat => {
    const { person, force } = view.event.entrants[entrant]!;
    return person ? seatSchema.parse(person) : { army: force.name };
  });
  const sheet = { ...terms, mission: missionSchema.parse(terms.mission), seats };
  const setup = { options: {}, houseRules: null, scenario: {}, sides, sheet };
  const scored = { ...view, rules: playable(ruleSetIn(library, SCORED_ID)) };
  const { id: gameId, change } = begin(scored, id, library, () => setup);
  const put = change.put.map((record) =>
    record.kind === 'game' && !record.clocks ? withClocksRunning(record, setup, now) : record,
  );
  return { id: gameId, change: { ...change, put } };
}

function begin(
  view: EventView,
  id: string,
  library: Records & Stamps,
  setUp: (bout: Meeting) => Setup,
): Making {
  const bout = meetingIn(view, id);
  if (bout.status === 'playing') return resume(bout.fights.at(-1)!.gameId!, library);
  if (bout.status === 'decided')
    throw new InputError('That bout is decided. Clear its result to play it again.');
  return start(
    view,
    bout,
    setUp(bout),
    seedOf(view.event, bout, bout.fights.length),
    library,
    (gameId, winner) => [
      ...bout.fights,
      {
        how: 'played',
        winner,
        at: secondsInto(view.event, library),
        down: knockOuts(view.rules, winner),
        gameId,
      },
    ],
  );
}

/** Whether a fight has a game to open, or dice to make one from. */
export function canWatch({ gameId, seed }: Fight): boolean {
  return gameId !== undefined || seed !== undefined;
}

/**
 * The game of one of a bout's fights, by default its last. One that was fought automatically is set up again with the
 * same dice, and nothing done in that game changes the result.
 */
export function watchBout(view: EventView, id: string, library: Records & Stamps, index = -1): Making {
  const bout = meetingIn(view, id);
  const fight = bout.fights.at(index);
  if (fight?.gameId) return resume(fight.gameId, library);
  if (fight?.seed === undefined) throw new InputError('There is no game of that bout to watch.');
  const forces = bout.sides.map((entrant, side) =>
    withStats(view.event.entrants[entrant]!.force, fight.stats?.[side] ?? {}),
  );
  return start(view, bout, setupOf(view, forces as Pair<Force>), fight.seed, library, (gameId) =>
    bout.fights.map((other) => (other === fight ? { ...fight, gameId } : other)),
  );
}

function resume(id: string, records: Records): Making {
  const game = records.get('game', id)!;
  return { id, change: game.deletedAt ? restoreFromBin([game]) : { label: '', put: [], remove: [] } };
}

function start(
  view: EventView,
  bout: Meeting,
  setup: Setup,
  seed: number,
  stamps: Stamps,
  fightsWith: (gameId: string, winner: Fight['winner']) => Fight[],
): Making {
  const { id, change } = newGame(view.rules, setup, seed, stamps);
  const occasion = `${nameOf(view.event)}, ${view.rounds[bout.round]!.name}`;
  const parts = change.put.map((record) => (record.kind === 'game' ? { ...record, occasion } : record));
  // A game may be over before it begins, as between two who cannot hurt each other.
  const winner = parts.find((record) => record.kind === 'game')!.result?.winner as Side | null | undefined;
  const { put } = storing(view, withFights(view, bout, fightsWith(id, winner)), change.label);
  return { id, change: { ...change, put: [...parts, ...put] } };
}
