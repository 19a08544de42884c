import type { Choice, Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { Correctable, Result, Score } from '../engine/game-rules';
import { choose, note, roll, total, type Procedure } from '../engine/procedure';
import type { Option, Prompt } from '../engine/prompts';
import type { Setup } from '../engine/setup';
import type { Side } from './one-on-one';

// What games between two armies that take turns have in common: who starts, and how the players end it.

type AnySetup = Setup<unknown, unknown>;

export const OBJECTIVE = {
  id: 'objective',
  label: 'Objective',
  meaning: 'What the sides are fighting for, in your own words.',
  type: 'text',
  initial: '',
} satisfies Field;

/** Whether a scenario's objectives decide the game, so that its rules need not ask who has won. */
export function isJudged({ scenario }: AnySetup): boolean {
  return scenario.judged === true;
}

/** A side as the state holds it where a player may correct it, since a pick's value is text. */
export const SIDE_IDS = ['first', 'second'] as const;
export type SideId = (typeof SIDE_IDS)[number];

export function sideOf(id: SideId): Side {
  return id === 'first' ? 0 : 1;
}

export function sideChoices(setup: AnySetup): Choice[] {
  return SIDE_IDS.map((id, side) => ({ id, label: setup.sides[side]!.name }));
}

export function unitName(setup: AnySetup, id: unknown): string {
  return setup.sides.flatMap(({ units }) => units).find((unit) => unit.id === id)?.name ?? 'A unit';
}

/** For games whose prompts and notes name the `unit` or `units` that attack, and their `target` or `targets`. */
export function attackersAt(about: JsonObject): string[] {
  if (!about.target && !about.targets) return [];
  return [about.units ?? about.unit].flat().filter((id) => typeof id === 'string');
}

/** A die each, thrown again on a tie. Gives the side with the higher. */
export function* rollOff(): Procedure<Side> {
  for (;;) {
    const first = yield* roll({ id: 'roll-off', side: 0 }, 1, total());
    const second = yield* roll({ id: 'roll-off', side: 1, about: { against: first } }, 1, total());
    if (first !== second) {
      const side = first > second ? 0 : 1;
      yield note('goes-first', { side });
      return side;
    }
    yield note('tie');
  }
}

export function rollOffWords({ side, about }: Prompt, setup: AnySetup): string {
  return `${setup.sides[side!]!.name}: roll to go first${about.against ? `, against a ${about.against}` : ''}`;
}

/** The winner that the players have named, if they have. */
export type Ending = 'open' | SideId | 'draw';

/** Leads to `agreeEnding`. It is no move in the game, so a player that is not a person passes it by. */
export const END_GAME: Option = { id: 'end-game' };
export const END_GAME_WORDS = 'Concede or end the game…';

export function endingChoices(setup: AnySetup): Choice[] {
  return [
    { id: 'open', label: 'Play on' },
    ...sideChoices(setup).map(({ id, label }) => ({ id, label: `Victory to ${label}` })),
    { id: 'draw', label: 'A draw' },
  ];
}

export function* agreeEnding(state: { ending: Ending }): Procedure {
  const options = ['open', ...SIDE_IDS, 'draw'].map((id) => ({ id }));
  state.ending = (yield* choose({ id: 'ending', side: null }, options)).id as Ending;
}

export function agreedResult({ ending }: { ending: Ending }): Result | null {
  return ending === 'open' ? null : { winner: ending === 'draw' ? null : sideOf(ending) };
}

export function agreedVerdict({ winner }: Result, setup: AnySetup, score?: Score | null): string {
  const ended = `The players ended the game ${winner === null ? 'as a draw' : `with victory to ${setup.sides[winner]!.name}`}.`;
  if (!score) return ended;
  const scores = score.sides.map((points, side) => `${points} for ${setup.sides[side]!.name}`);
  return `${ended} ${score.name}: ${scores.join(', ')}.`;
}

/** Whose go it is, and the ending, which can then be agreed at any prompt. */
export function gameCorrections(setup: AnySetup): Correctable[] {
  return [
    { id: 'active', label: 'Whose go', initial: 'first', choices: sideChoices(setup) },
    { id: 'ending', label: 'Result', initial: 'open', choices: endingChoices(setup) },
  ].map((field) => ({
    path: [field.id],
    subject: 'Game',
    field: { type: 'pick', ...field },
    endsStep: true,
  }));
}
