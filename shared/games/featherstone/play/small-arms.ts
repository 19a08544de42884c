import { attempt } from '../../../engine/attempt';
import { choose, note, type Procedure } from '../../../engine/procedure';
import { fullMove } from '../allowance';
import { exposed, figuresIn } from '../squad';
import { markCasualties, owe, type Battle, type Formation } from './battle';
import {
  bandsOf,
  beastHits,
  directDice,
  directFireDice,
  heedsCover,
  removedBySuccess,
  volleyDice,
} from './fire-dice';
import { asking, noticing, type Thrower } from './rolls';
import { harmedBy, type Shot } from './shots';

/** A shot that has its target. */
export interface Attack {
  battle: Battle;
  unit: Formation;
  target: Formation;
  shot: Shot;
  who: Thrower;
}

/** Bows, slings, javelins and muskets. Gives false if the target proves to be out of range. */
export function* volley({ battle, unit, target, shot, who }: Attack): Procedure<boolean> {
  const { options } = battle;
  const bands = bandsOf(battle, shot.weapon);
  const choices = [...bands.map(({ id }) => ({ id })), { id: 'out-of-range' }];
  const picked = yield* choose(
    { ...asking('range', who), remember: `range ${unit.id} ${target.id}` },
    choices,
  );
  const band = bands.find(({ id }) => id === picked.id);
  const squads = exposed(harmedBy(shot.weapon, target));
  const troop = squads[0]?.troop;
  if (!band || !troop) return false;

  const most = figuresIn(squads);
  const [kills, stampede] = yield* noticing(
    asking('stampede', who),
    attempt('kills', most, function* () {
      const hits = yield* volleyDice(who, shot.count, band, options);
      return Math.min(
        troop.arm === 'beast' ? yield* beastHits(who, hits, { troop, figures: most }, options) : hits,
        most,
      );
    }),
    (entered) => troop.stampedes === true && entered < most,
  );
  if (stampede) owe(target, fullMove(squads, options));
  yield note('kills', { ...who.about, count: markCasualties(squads, kills) });
  return true;
}

export function* askCover(who: Thrower, target: Formation): Procedure<boolean> {
  const ask = { ...asking('cover', who), remember: `cover ${target.id}` };
  return (yield* choose(ask, [{ id: 'open' }, { id: 'cover' }])).id === 'cover';
}

/** Modern rifles, machine guns, and anti-tank and tank guns. */
export function* directFire({
  battle: { options },
  target,
  shot: { weapon, count },
  who,
}: Attack): Procedure {
  const cover = heedsCover(weapon, options) && (yield* askCover(who, target));
  const squads = exposed(harmedBy(weapon, target));
  const troop = squads[0]?.troop;
  if (!troop) return;
  const scored = yield* attempt('successes', directDice(weapon, count, options), () =>
    directFireDice(who, { weapon, count, cover, target: troop }, options),
  );
  yield note('removes', {
    ...who.about,
    count: markCasualties(squads, scored * removedBySuccess(troop, options)),
  });
}
