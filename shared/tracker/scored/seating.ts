import type { Army } from '../../armies/records';
import { InputError } from '../../base/input-error';
import { freeName } from '../../base/names';
import type { Force, Setup } from '../../engine/setup';
import { missionSchema, type Seat, type SheetSetup } from '../../engine/sheet/mission';
import { playersNamed } from '../../players/players';
import type { Player } from '../../players/records';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME_ID } from '../../rules/games';
import { SIDE_COLOURS } from '../../rules/line-up';

/** What was entered for one player. All of it is optional. */
export interface Entrant {
  name: string;
  faction: string;
  force: Force | null;
}

/** Those whose units say for themselves how many wounds they have. */
export function scorableArmies(records: Records): Army[] {
  return records.all('army').filter(({ ruleSet, game }) => ruleSet === ANY_GAME_ID || game);
}

/** The set-up of a scored game, and the records of any players who are new. */
export function seat(
  entrants: readonly Entrant[],
  terms: Omit<SheetSetup, 'seats'>,
  library: Records & Stamps,
): { setup: Setup; put: Player[] } {
  const named = entrants.filter(({ name }) => name.trim() !== '');
  const { players, put } = playersNamed(
    named.map(({ name }) => name),
    library,
  );
  const twice = players.find((player, at) => players.indexOf(player) !== at);
  if (twice) throw new InputError(`${twice.name} is entered twice. Give each player a name of their own.`);
  const taken: { name: string }[] = [...players];
  const sides = entrants.map((entrant, side) => {
    const { force } = entrant;
    const player = players[named.indexOf(entrant)];
    const faction = library.get('army', force?.armyId ?? '')?.faction || (!force && entrant.faction.trim());
    const seated: Seat = {
      ...(player && { playerId: player.id }),
      ...(force?.name && { army: force.name }),
      ...(faction && { faction }),
    };
    const name = player?.name ?? freeName(force?.name.trim() || faction || `Player ${side + 1}`, taken);
    taken.push({ name });
    const bare = { armyId: null, colour: SIDE_COLOURS[side]!, traits: {}, units: [] };
    return { seated, force: { ...(force ?? bare), name } };
  });
  const sheet = {
    ...terms,
    mission: missionSchema.parse(terms.mission),
    seats: sides.map(({ seated }) => seated),
  };
  return {
    setup: { options: {}, houseRules: null, scenario: {}, sides: sides.map(({ force }) => force), sheet },
    put,
  };
}
