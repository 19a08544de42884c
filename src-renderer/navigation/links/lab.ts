import { href } from '../routes';

export const CALCULATOR = 'calculator';

export function calculatorLink(game: string, at: { attack?: string; house?: string | null } = {}): string {
  return href(`lab/${CALCULATOR}`, { game, ...at });
}
