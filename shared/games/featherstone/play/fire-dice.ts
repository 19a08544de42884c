import { note, roll, table, total, type Procedure } from '../../../engine/procedure';
import { BANDS, cell, type Options } from '../options';
import type { Row, Troop, Weapon } from '../period';
import { adding, answering, asking, successes, type Thrower } from './rolls';
import { diceFor, type Rulebook, type Squad } from '../squad';

// The dice of every kind of fire. They change no state, so the odds can run them as often as they need.

export type Band = Row & { limit: number };

/** A weapon's range bands, without any that a house rule has swallowed in a nearer one. */
export function bandsOf({ period, options }: Rulebook, { row }: Pick<Weapon, 'row'>): Band[] {
  const bands = BANDS.filter((band) => band in row.numbers).map((band, index) => ({
    ...period.bands[index]!,
    limit: cell(options, row, band),
  }));
  return bands.filter(({ limit }, index) => bands.slice(0, index).every((nearer) => nearer.limit < limit));
}

/** A range equal to a band's limit is inside the band. */
export function bandAt(book: Rulebook, weapon: Weapon, range: number): Band | undefined {
  return bandsOf(book, weapon).find(({ limit }) => range <= limit);
}

/** Gives the figures killed, or the hits on an elephant or a chariot. */
export function* volleyDice(who: Thrower, figures: number, band: Band, options: Options): Procedure<number> {
  const dice = diceFor(figures, options.fireGroup, options);
  const firing = adding(who, { figures, band: band.id });
  if ('off' in band.numbers) {
    const off = cell(options, band, 'off');
    return yield* roll(
      asking('volley', firing, { off }),
      dice,
      total((face) => Math.max(face - off, 0)),
    );
  }
  const hits = yield* successes('archery', firing, dice, cell(options, band, 'hitsOn'));
  return hits - (yield* successes('arrow-save', answering(firing), hits, cell(options, band, 'savesOn')));
}

/** Gives the elephants or chariots killed, and notes a stampede if any is left to make it. */
export function* beastHits(
  who: Thrower,
  hits: number,
  { troop, figures }: Pick<Squad, 'troop' | 'figures'>,
  options: Options,
): Procedure<number> {
  const { beastShotOn, stampedeOn } = options;
  if (!troop.stampedes) return yield* successes('beast-hit', who, hits, beastShotOn);
  const rowOf = (face: number): string =>
    face >= beastShotOn ? 'killed' : face >= stampedeOn ? 'stampedes' : 'unharmed';
  const ask = asking('beast-hit', who, { needs: beastShotOn, stampedes: true });
  const { killed = 0, stampedes } = yield* roll(ask, hits, table(rowOf, ['killed', 'stampedes']));
  if (stampedes && killed < figures) yield note('stampede', who.about);
  return killed;
}

export function* cannonDice(who: Thrower, under: number, options: Options): Procedure<number> {
  return Math.min(yield* roll(asking('cannon', who, { under }), options.cannonDice, total()), under);
}

/** Gives 1 if the gun is knocked out, and notes a man of its crew killed. */
export function* gunDuelDice(who: Thrower, cover: boolean, options: Options): Procedure<number> {
  const { gunHitOn, gunCover, gunKnockedOutOn, crewKilledOn } = options;
  const hits = yield* successes('gun-hit', adding(who, { cover }), 1, gunHitOn + (cover ? gunCover : 0));
  const rowOf = (face: number): string =>
    face >= gunKnockedOutOn ? 'knockedOut' : face >= crewKilledOn ? 'crewman' : 'unharmed';
  const { knockedOut = 0, crewman } = yield* roll(
    asking('gun-damage', who),
    hits,
    table(rowOf, ['knockedOut', 'crewman']),
  );
  if (crewman) yield note('crewman', who.about);
  return knockedOut;
}

export function heedsCover({ fires }: Weapon, { rifleCover }: Options): boolean {
  return fires !== 'rifles' || rifleCover === 'on';
}

export function directDice({ fires }: Weapon, count: number, options: Options): number {
  return fires === 'rifles' ? diceFor(count, options.fireGroup, options) : count;
}

interface DirectFire {
  weapon: Weapon;
  /** Figures, or guns. */
  count: number;
  cover: boolean;
  target: Troop;
}

/** Rifles, machine guns, and anti-tank and tank guns. Gives the successes. */
export function* directFireDice(
  who: Thrower,
  { weapon, count, cover, target }: DirectFire,
  options: Options,
): Procedure<number> {
  const covered = cover && heedsCover(weapon, options);
  const firing = adding(who, { count, cover: covered });
  const needs = cell(options, weapon.row, covered ? 'needsInCover' : 'needs');
  const dice = directDice(weapon, count, options);
  if (weapon.fires !== 'shell') return yield* successes('small-arms', firing, dice, needs);
  const hits = yield* successes('shell', firing, dice, needs);
  return yield* successes(
    'knock-out',
    firing,
    hits,
    cell(options, target, 'knockOut') || options.softKnockOut,
  );
}

export function* counterBatteryDice(who: Thrower, options: Options): Procedure<number> {
  const onTarget = yield* successes('counter-battery', who, 1, options.batteryHitOn);
  return yield* successes('battery-damage', who, onTarget, options.batteryKnockedOutOn);
}

/** What one success removes of these troops. */
export function removedBySuccess({ arm }: Troop, { modernKill, killGroup }: Options): number {
  return arm === 'foot' && modernKill === 'group' ? killGroup : 1;
}
