import type { Records } from '../records/records';
import type { AttackGame } from '../rules/attacks';

/** The game whose attacks are worked out for armies of this game data, if there is one. */
export function attackGameFor({ games }: Pick<Records, 'games'>, game = ''): AttackGame | undefined {
  return games.attacks.find(({ reads }) => reads.test(game));
}
