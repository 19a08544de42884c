import { href } from '../routes';

export const scenarioLink = (id: string, ...rest: string[]): string =>
  href(['play/scenarios', id, ...rest].join('/'));
