import type { DicePrompt, Prompt } from '../../../engine/prompts';
import { opponentOf, type Side } from '../../../rules/one-on-one';
import type { Odds } from '../../../rules/pairings';
import { AFTER_EFFECT_IDS, type AfterEffect, type Blow } from '../attack';
import { duelOf, has, type Combatant, type DuelSetup } from '../combatant';
import { resultOf, type DuelState } from '../state';
import type { DuelPrompt } from '../turn';
import { attacksOf, certain, type Attacks, type Blows } from './blows';
import { isSolvable, positionOf, solve, solveFrom } from './solve';

/** A game as it stands: the engine's `Present`, or the `Run` that `replayStep` makes of a step's inputs. */
export interface InPlay {
  setup: DuelSetup;
  /** A turn that is under way is finished with these stats, whatever has been corrected since. */
  began?: DuelSetup;
  state: DuelState;
  prompt: Prompt | null;
}

/** The exact odds of a game in play, at any prompt, or null if the fight is too large to solve. */
export function oddsInPlay({ setup, began = setup, state, prompt }: InPlay): Odds | null {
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

  const old = duelOf(began).combatants;
  const fighting = (of: Side): Combatant => ({ ...old[of], health: duel.combatants[of].health });
  const blows = blowsAt(prompt as DicePrompt, attacksOf(fighting(side), fighting(opponentOf(side))));
  const effects = AFTER_EFFECT_IDS.slice(Math.max(effectsDone, 0)).filter((effect) => has(old[side], effect));
  return solveFrom(duel, state.turns, (chain) => [
    { node: chain.strike(positionOf(state, side), blows, effects), health, chance: 1 },
  ]);
}

function blowsAt({ id, count, about }: DicePrompt, attacks: Attacks): Blows {
  if (id === 'hit') return attacks.hitDice(count);
  if (id === 'damage') return attacks.damageDice(count);
  if (id === 'seven') return attacks.sevens(count, about as Blow);
  return certain({ dealt: about.dealt as number, countered: 0 });
}
