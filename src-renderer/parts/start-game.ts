import { inCampaign } from '#shared/campaigns/edits';
import type { Campaign } from '#shared/campaigns/records';
import type { Setup } from '#shared/engine/setup';
import type { Playable } from '#shared/rules/rule-set';
import { newGame } from '#shared/tracker/stored-games';
import type { Library } from '../library/library';
import { goLater, href, type GoLater } from '../navigation/routes';
import { dialogsClosed } from '../ui/modal';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

interface Starting {
  seed?: number;
  campaign?: Campaign;
  /** From a caller that has already kept the user waiting. */
  go?: GoLater;
}

/**
 * Stores a new game and opens it, once no dialog is in the way. False if it could not be stored, or the user has gone
 * elsewhere meanwhile.
 */
export async function startGame(
  rules: Playable,
  setup: Setup,
  library: Library,
  { seed = freshSeed(), campaign, go = goLater() }: Starting = {},
): Promise<boolean> {
  const { id, change } = newGame(rules, setup, seed, library);
  if (!(await library.apply(inCampaign(change, campaign), { undoable: false }))) return false;
  await dialogsClosed();
  return go(href(`play/${id}`));
}
