import type { JsonObject } from '../../../base/json';
import { choose, type Procedure } from '../../../engine/procedure';
import { SIDES } from '../../../rules/one-on-one';
import { isJudged } from '../../../rules/two-sides';
import type { Options } from '../options';
import { army, isAlive, type Battle } from './battle';
import { hitsOn, removeCasualties } from './casualties';
import { chargeHome, nextCharge } from './charge';
import { nextMelee } from './contact';
import { fire } from './fire';
import { fight } from './melee';
import { nextToTest, testMorale } from './morale';
import { movement } from './movement';
import { beginNextTurn, enter, type State } from './state';

/** Each step does the next thing that the state shows to be undone, so any correction leaves the order sound. */
export function* step(battle: Battle): Procedure {
  const { state } = battle;
  // A correction can end the fire phase with casualties still standing.
  if (state.phase !== 'fire' && battle.units.some((unit) => hitsOn(unit) > 0))
    return yield* removeCasualties(battle);
  switch (state.phase) {
    case 'move':
      return yield* movement(battle);
    case 'fire':
      return yield* fire(battle);
    case 'melee': {
      const charger = nextCharge(battle);
      if (charger) return yield* chargeHome(battle, charger);
      const melee = nextMelee(battle);
      return melee ? yield* fight(battle, melee) : enter(state, nextToTest(battle) ? 'morale' : 'end');
    }
    case 'morale': {
      const shaken = nextToTest(battle);
      return shaken ? yield* testMorale(battle, shaken) : enter(state, 'end');
    }
    case 'end':
      return yield* isOver(battle) ? awardObjective(battle) : endTurn(battle);
    case 'objective':
      return yield* awardObjective(battle);
  }
}

function isOver(battle: Battle): boolean {
  const wipedOut = SIDES.some(
    (side) => army(battle, side).length === 0 && battle.units.some((unit) => unit.side === side),
  );
  return wipedOut || battle.state.turn >= battle.state.lastTurn;
}

function closing({ state, units }: Battle): JsonObject {
  const owing = units.filter((unit) => unit.now.owes > 0 && isAlive(unit));
  return { turn: state.turn, owed: Object.fromEntries(owing.map(({ id, now }) => [id, now.owes])) };
}

function* endTurn(battle: Battle): Procedure {
  const { id } = yield* choose({ id: 'turn-ends', side: null, about: closing(battle) }, [
    { id: 'next-turn' },
    { id: 'end-game' },
  ]);
  if (id === 'next-turn') beginNextTurn(battle.state);
  else enter(battle.state, 'objective');
}

function* awardObjective(battle: Battle): Procedure {
  if (isJudged(battle.setup)) return void (battle.state.outcome = 'draw');
  const options = ['draw', '0', '1', 'play-on'].map((id) => ({ id }));
  const { id } = yield* choose({ id: 'objective', side: null, about: closing(battle) }, options);
  if (id === 'play-on') beginNextTurn(battle.state);
  else battle.state.outcome = id as State['outcome'];
}

/** "Day 1", or "Night 1". */
export function timeOfDay(turn: number, { dayTurns, nightTurns }: Options): string {
  const cycle = dayTurns + nightTurns;
  return `${(turn - 1) % cycle < dayTurns ? 'Day' : 'Night'} ${Math.ceil(turn / cycle)}`;
}
