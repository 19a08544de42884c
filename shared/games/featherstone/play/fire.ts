import { choose, note, type Procedure } from '../../../engine/procedure';
import type { Option } from '../../../engine/prompts';
import { opponentOf, SIDES, type Side } from '../../../rules/one-on-one';
import { figuresIn } from '../squad';
import { artillery, counterBattery } from './artillery';
import { army, asOptions, isAlive, strengthOf, unitIn, type Battle, type Formation } from './battle';
import { hitsOn, removeCasualties } from './casualties';
import { rollOff } from './rolls';
import { batteriesFor, canFire, isArtillery, nextShot, offTableGuns, targetsFor, type Shot } from './shots';
import { directFire, volley } from './small-arms';
import { enter, NONE } from './state';

/** One step of the fire phase. */
export function* fire(battle: Battle): Procedure {
  const { state, period } = battle;
  const unit = unitIn(battle, state.firing);
  const shot = unit && nextShot(battle, unit);
  if (unit && shot) return yield* takeShot(battle, unit, shot);
  yield* period.fire === 'markers' ? byMarkers(battle) : pickShooter(battle);
}

function* pickShooter(battle: Battle): Procedure {
  const shooters = battle.units.filter((unit) => canFire(battle, unit));
  const options = [{ id: 'cease-fire' }, ...asOptions(shooters)];
  const picked = shooters.length > 0 ? yield* choose({ id: 'shooter', side: null }, options) : undefined;
  if (picked?.unit) {
    battle.state.firing = picked.unit;
    return;
  }
  if (battle.units.some((unit) => hitsOn(unit) > 0)) yield note('casualties-off');
  yield* removeCasualties(battle);
  enter(battle.state, 'melee');
}

function unmarked(battle: Battle, side: Side): Formation[] {
  const { passed, markers, called } = battle.state;
  if (passed[side] || called > 0) return [];
  return army(battle, side).filter((unit) => !markers.includes(unit.id) && canFire(battle, unit));
}

/** The sides that still have a fire marker to place, the one whose go it is first. */
export function placers(battle: Battle): Side[] {
  const order = battle.state.placing === '1' ? SIDES.toReversed() : SIDES;
  return order.filter((side) => unmarked(battle, side).length > 0);
}

function* byMarkers(battle: Battle): Procedure {
  const { state } = battle;
  const [side, other] = placers(battle);
  if (other !== undefined && state.placing === NONE) {
    state.placing = `${yield* rollOff('first-marker')}`;
  } else if (side !== undefined) {
    const ask = { id: 'marker', side, about: { number: state.markers.length + 1 } };
    const { unit } = yield* choose(ask, [{ id: 'no-more' }, ...asOptions(unmarked(battle, side))]);
    if (unit) state.markers.push(unit);
    else state.passed[side] = true;
    state.placing = `${opponentOf(side)}`;
  } else if (state.called < state.markers.length) {
    state.firing = state.markers[state.called++]!;
    const unit = unitIn(battle, state.firing)!;
    if (!canFire(battle, unit))
      yield note(isAlive(unit) ? 'no-shot' : 'shot-lost', { unit: unit.id, number: state.called });
  } else {
    enter(state, 'melee');
  }
}

function* takeShot(battle: Battle, unit: Formation, shot: Shot & { number: number; of: number }): Procedure {
  const { state, period } = battle;
  const { weapon, number, of } = shot;
  const batteries = batteriesFor(battle, unit, weapon).map((battery): Option => {
    const allOffTable = figuresIn(offTableGuns(battery)) === strengthOf([battery]);
    return {
      id: `battery-${battery.id}`,
      about: { target: battery.id },
      ...(allOffTable && { unit: battery.id }),
    };
  });
  const ask = { id: 'target', side: unit.side, about: { unit: unit.id, weapon: weapon.id, number, of } };
  const picked = yield* choose(ask, [
    { id: 'holds' },
    ...batteries,
    ...asOptions(targetsFor(battle, unit, weapon)),
  ]);
  const target = unitIn(battle, String(picked.about?.target ?? picked.unit));
  let spent = true;
  if (target) {
    state.target = target.id;
    const attack = {
      battle,
      unit,
      target,
      shot,
      who: { side: unit.side, about: { unit: unit.id, target: target.id, weapon: weapon.id } },
    };
    if (batteries.includes(picked)) yield* counterBattery(attack);
    else if (isArtillery(weapon)) yield* artillery(attack);
    else if (period.bands.length > 0) spent = yield* volley(attack);
    else yield* directFire(attack);
    state.target = NONE;
  }
  if (spent) unit.now.fired = number;
  if (period.fire === 'markers') yield* removeCasualties(battle);
  if (!canFire(battle, unit)) state.firing = NONE;
}
