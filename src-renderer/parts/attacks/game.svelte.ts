import type { Given } from '#shared/attacks/abilities';
import { givenIn } from '#shared/attacks/given';
import type { AttackGame, AttackRules } from '#shared/rules/attacks';
import { useLibrary } from '../../library/library';

/** A game's attacks, with the effects that the user has given to its abilities. */
export interface Attacking {
  game: AttackGame;
  /** The name of its data, under which those effects are kept. */
  name: string;
  rules: AttackRules;
  given: Given;
}

/** Loads a game's attacks, whenever a component's game changes. Until then there is nothing. */
export function useAttacking(which: () => { game: AttackGame; name: string }): {
  readonly now: Attacking | null;
} {
  const library = useLibrary();
  let loaded = $state.raw<Record<string, AttackRules>>({});
  const { game, name } = $derived(which());
  const given = $derived(givenIn(name, library));
  const now = $derived(loaded[game.id] ? { game, name, rules: loaded[game.id]!, given } : null);
  $effect(() => {
    const { id, load } = game;
    void load().then((rules) => (loaded = { [id]: rules, ...loaded }));
  });
  return {
    get now() {
      return now;
    },
  };
}
