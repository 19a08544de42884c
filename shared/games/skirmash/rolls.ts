import { atLeast, beats, roll, total, type Procedure } from '../../engine/procedure';
import type { Cover } from '../../table/sight';
import type { SkirmashOptions } from './options';
import type { Figure } from './state';

// Every roll that a figure makes. None changes the state, so the odds can run them too.

export type { Cover };
/** From least to most. */
export const COVERS: readonly Cover[] = ['none', 'soft', 'hard'];

/** Who throws, and the stats that the roll needs. */
type Who<Stat extends keyof Figure> = Pick<Figure, 'id' | 'side' | Stat>;

function actionsFor(face: number): number {
  return face === 6 ? 3 : face >= 4 ? 2 : 1;
}

export function rollActions({ id, side, manoeuvre }: Who<'manoeuvre'>): Procedure<number> {
  return roll({ id: 'actions', side, about: { figure: id } }, manoeuvre, total(actionsFor));
}

export function coverBonus(cover: Cover, options: SkirmashOptions): number {
  return cover === 'none' ? 0 : cover === 'soft' ? options.softCover : options.hardCover;
}

/** A natural 6 always hits. A natural 1 never does, since Combat is at least 1. */
export function hitsOn(combat: number, bonus: number): number {
  return Math.min(combat + bonus + 1, 6);
}

/** Gives the wounds. */
export function* shoot(
  { id, side, combat }: Who<'combat'>,
  target: Who<'manoeuvre'>,
  { dice, cover }: { dice: number; cover: Cover },
  options: SkirmashOptions,
): Procedure<number> {
  const bonus = coverBonus(cover, options);
  const aimed = { figure: id, target: target.id, combat, cover, bonus };
  const hits = yield* roll({ id: 'hit', side, about: aimed }, dice, atLeast(hitsOn(combat, bonus)));
  const about = { figure: target.id, manoeuvre: target.manoeuvre };
  return hits - (yield* roll({ id: 'save', side: target.side, about }, hits, beats(target.manoeuvre)));
}

/** Gives the wounds. */
export function melee({ id, side, combat }: Who<'combat'>, target: Who<'combat'>): Procedure<number> {
  const about = { figure: id, target: target.id, combat: target.combat };
  return roll({ id: 'melee', side, about }, combat, beats(target.combat));
}

type Checked = Pick<Figure, 'stamina' | 'wounds' | 'checks'>;

/** The lowest face that passes a Stamina check, which may be more than a die can show, and what raised it. */
export function staminaNeeded(
  { stamina, wounds, checks }: Checked,
  options: SkirmashOptions,
): { needs: number; stamina: number; tired: number; risen: number } {
  const tired = options.woundsTire ? wounds : 0;
  const risen = options.risingStamina ? checks : 0;
  const needs = stamina + tired + risen + 1;
  return { needs: options.risingStamina ? Math.min(needs, 6) : needs, stamina, tired, risen };
}

/** Gives 1 for a pass. A check that no face can pass is failed without a throw. */
export function staminaCheck(figure: Who<keyof Checked>, options: SkirmashOptions): Procedure<number> {
  const { needs, ...working } = staminaNeeded(figure, options);
  const about = { figure: figure.id, ...working };
  return roll({ id: 'stamina', side: figure.side, about }, needs > 6 ? 0 : 1, atLeast(needs));
}
