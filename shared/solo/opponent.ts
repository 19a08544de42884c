import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import type { AsideOf } from '../engine/asides';
import type { Command } from './commands';
import { findings } from './lookup';
import type { OpponentPart, SoloSet } from './records';
import type { SoFar } from './so-far';
import type { Throwing } from './throws';

export type General = AsideOf<'general'>;

export const hasOpponent = ({ situations }: Pick<SoloSet, 'situations'>): boolean => situations.length > 0;

/** The general of each side that has been given one, the latest last. */
export function generalsIn({ asides }: SoFar): General[] {
  const all = asides.flatMap(({ aside }) => (aside.is === 'general' ? aside : []));
  return all.filter((general) => general === all.findLast(({ side }) => side === general.side));
}

/** Gives a side to a set's opponent. Unless a temper is chosen, a die picks it. */
export function* appoint(set: SoloSet, side: number, chosen?: OpponentPart<'tempers'>): Throwing<General> {
  const { tempers } = set;
  const isThrown = !chosen && tempers.length > 1;
  const thrown = isThrown ? yield { dice: `D${tempers.length}`, purpose: 'the general’s temper' } : null;
  const { name, plus, text } = chosen ??
    tempers[(thrown?.total ?? 1) - 1] ?? { name: 'Steady', plus: 0, text: '' };
  return { is: 'general', side, set: set.id, temper: { name: nameOf({ name }), plus, text }, thrown };
}

interface Report {
  situation: OpponentPart<'situations'>;
  /** The ids of the factors that were asked about, and apply. */
  ticked: readonly string[];
}

/** Rolls on the situation's table, in the column of the unit's kind of troops, with every factor that applies. */
export function* order(
  set: SoloSet,
  { side, temper }: General,
  { to, troops, known, asked }: Command,
  { situation, ticked }: Report,
  game: SoFar,
): Throwing<AsideOf<'order'>> {
  const table = set.tables.find(({ id }) => id === situation.table);
  if (!table)
    throw new InputError(`“${nameOf(situation)}” has no table. Give it one in Rules, under Solo play.`);
  const factors = [temper, ...known, ...asked.filter(({ id }) => ticked.includes(id))]
    .filter(({ plus }) => plus !== 0)
    .map(({ name, plus }) => ({ name, plus }));
  const plus = factors.reduce((sum, factor) => sum + factor.plus, 0);
  const found = yield* findings(set, { is: 'table', table, plus, column: troops }, game);
  return { is: 'order', side, to, troops, factors, findings: found };
}
