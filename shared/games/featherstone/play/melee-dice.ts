import { roll, total, type Procedure } from '../../../engine/procedure';
import { cell, type Options } from '../options';
import { diceFor, figuresIn, pointsIn, sum, type Rulebook, type Squad } from '../squad';
import { removedBySuccess } from './fire-dice';
import { adding, answering, asking, successes, type Thrower } from './rolls';

// The dice of a melee. They change no state, so the odds can run them as often as they need.

/** The dice that one side of a melee has earned, with their working. */
export type Hand = {
  strength: number;
  basis: 'figures' | 'points';
  dice: number;
  /** For commanders and kings, or for modern teams. */
  extraDice: number;
  beastDice: number;
};

export function meleeBasis({ period, options }: Rulebook): Hand['basis'] {
  return period.meleeDice === 'either' ? options.meleeDice : period.meleeDice;
}

export function handOf(book: Rulebook, squads: readonly Squad[]): Hand {
  const { options } = book;
  const basis = meleeBasis(book);
  const ranks = squads.filter(({ troop }) => ['foot', 'horse', 'gun'].includes(troop.arm));
  const strength = basis === 'points' ? pointsIn(ranks) : figuresIn(ranks);
  const extraFor = ({ role, troop }: Squad): number =>
    role === 'king'
      ? options.kingDice
      : role === 'commander'
        ? options.commanderDice
        : Number(troop.arm === 'team');
  return {
    strength,
    basis,
    dice: ranks.length > 0 ? diceFor(strength, options.meleeGroup, options) : 0,
    extraDice: sum(squads, (squad) => squad.figures * extraFor(squad)),
    beastDice: sum(squads, ({ troop, figures }) => figures * cell(options, troop, 'ownDice')),
  };
}

/** Gives the kills that a side deals, before any roll that the other makes against them. */
export function* shockBlows(who: Thrower, hand: Hand, shock: boolean, options: Options): Procedure<number> {
  const bonus = shock ? options.shock : 0;
  const ranks = yield* roll(
    asking('blows', who, { ...hand, bonus }),
    hand.dice + hand.extraDice,
    total((face) => face + bonus),
  );
  const beasts = yield* roll(
    asking('beast-blows', who),
    hand.beastDice,
    total((face) => face + options.beastBonus),
  );
  return Math.floor((ranks + beasts) / options.pipsToKill);
}

/** Gives the successes that a side scores. */
export function modernBlows(who: Thrower, hand: Hand, cover: boolean, options: Options): Procedure<number> {
  const needs = cover ? options.meleeNeedsInCover : options.meleeNeeds;
  return successes('close-combat', adding(who, { ...hand, cover }), hand.dice + hand.extraDice, needs);
}

/** The most blows that can tell on these squads, which are all of one kind. */
export function capacityOf({ period, options }: Rulebook, squads: readonly Squad[]): number {
  const troop = squads[0]?.troop;
  if (troop?.arm === 'beast') return Infinity;
  const each = troop && period.melee === 'modern' ? removedBySuccess(troop, options) : 1;
  return Math.ceil(figuresIn(squads) / each);
}

/** Gives the figures that these squads lose to so many blows. `who` dealt them. */
export function* tollOf(
  book: Rulebook,
  who: Thrower,
  squads: readonly Squad[],
  dealt: number,
): Procedure<number> {
  const { period, options } = book;
  const troop = squads[0]?.troop;
  if (!troop) return 0;
  const blows = Math.min(dealt, capacityOf(book, squads));
  const most = figuresIn(squads);
  if (troop.arm === 'beast')
    return Math.min(yield* successes('beast-slain', who, blows, options.beastSlainOn), most);
  if (period.melee === 'modern') return Math.min(blows * removedBySuccess(troop, options), most);
  if (period.melee === 'shock') return blows;
  const saving = answering(adding(who, { troop: troop.id }));
  return blows - (yield* successes('melee-save', saving, blows, cell(options, troop, 'save')));
}

/** Who loses the fall-back roll, or null on a tie. */
export function loserOf(dice: readonly number[], survivors: readonly number[]): 0 | 1 | null {
  const [first, second] = [dice[0]! * survivors[0]!, dice[1]! * survivors[1]!];
  return first === second ? null : first < second ? 0 : 1;
}
