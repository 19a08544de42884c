import type { Guide } from '#shared/armies/first-army';
import type { Frame } from '../../navigation/importing';
import { gameDataLink } from '../../navigation/links/rules';
import { go, href } from '../../navigation/routes';

/** Opens the place where what the user has is taken in. */
export function bring(have: Guide['have'], frame: Frame): void {
  if (have === 'data') go(gameDataLink());
  else if (have === 'nothing') go(href('welcome/nothing'));
  else frame.startImport();
}
