import type { DicePrompt, Prompt } from '../../../engine/prompts';
import { opponentOf, type Side } from '../../../rules/one-on-one';
import type { Odds } from '../../../rules/pairings';
import { AFTER_EFFECT_IDS, type AfterEffect, type Blow } from '../attack';
import { duelOf, type DuelSetup } from '../combatant';
import { resultOf, type DuelState } from '../state';
import type { DuelPrompt } from '../turn';
import { certain, type Attacks, type Blows } from './blows';
import { isSolvable, positionOf, solve, solveFrom } from './solve';

/** A game as it stands: the engine's `Present`, or the `Run` that `replayStep` makes of a step's inputs. */
export interface InPlay {
  setup: DuelSetup;
  state: DuelState;
  prompt: Prompt | null;
}

/** The exact odds of a game in play, at any prompt, or null if the fight is too large to solve. */
export function oddsInPlay({ setup, state, prompt }: InPlay): Odds | null {
  const duel = duelOf(setup);
  if (resultOf(state)) return solve(duel, state);
  if (!isSolvable(duel)) return null;

  const id = prompt?.id as DuelPrompt;
  if (!prompt || id === 'coin' || id === 'who-starts') return solve(duel, state);
  // The turn has been counted, and nothing else of it has happened yet.
  if (id === 'poisoned') return solve(duel, { ...state, turns: state.turns - 1 });

  const side = prompt.side as Side;
  const health: [number, number] = [state.sides[0].health, state.sides[1].health];
  const effectsDone = AFTER_EFFECT_IDS.indexOf(id as AfterEffect);
  // By the after-effects the blow has landed. It is taken back, to land again with the effects that are left.
  if (effectsDone >= 0) health[opponentOf(side)] += prompt.about.dealt as number;

  return solveFrom(duel, state.turns, (chain) => {
    const blows = blowsAt(prompt as DicePrompt, chain.attacks[side]);
    const effects = AFTER_EFFECT_IDS.slice(Math.max(effectsDone, 0));
    return [{ node: chain.strike(positionOf(state, side), blows, effects), health, chance: 1 }];
  });
}

function blowsAt({ id, count, about }: DicePrompt, attacks: Attacks): Blows {
  if (id === 'hit') return attacks.hitDice(count);
  if (id === 'damage') return attacks.damageDice(count);
  if (id === 'seven') return attacks.sevens(count, about as Blow);
  return certain({ dealt: about.dealt as number, countered: 0 });
}
