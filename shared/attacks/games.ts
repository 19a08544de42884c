import type { AttackGame } from '../rules/attacks';

/** The one that reads game data of this name, if any does. */
export function attackGameAmong(games: readonly AttackGame[], name = ''): AttackGame | undefined {
  return games.find(({ reads }) => reads.test(name));
}
