import { inCampaign } from '#shared/campaigns/edits';
import type { Campaign } from '#shared/campaigns/records';
import type { Setup } from '#shared/engine/setup';
import type { Player } from '#shared/players/records';
import { SCORED_ID } from '#shared/rules/games';
import type { Playable } from '#shared/rules/rule-set';
import { withClocksRunning } from '#shared/tracker/clocks';
import { newGame } from '#shared/tracker/stored-games';
import type { Library } from '../library/library';
import { goLater, href, type GoLater } from '../navigation/routes';
import { dialogsClosed } from '../ui/modal';
import { instantNow } from './clock/instant';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

interface Starting {
  seed?: number;
  campaign?: Campaign;
  /** Those in its seats who are new to the library. */
  players?: Player[];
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
  { seed = freshSeed(), campaign, players = [], go = goLater() }: Starting = {},
): Promise<boolean> {
  const { id, change } = newGame(rules, setup, seed, library);
  const put = change.put.map((record) =>
    record.kind === 'game' && rules.id === SCORED_ID
      ? withClocksRunning(record, setup, instantNow())
      : record,
  );
  if (
    !(await library.apply(inCampaign({ ...change, put: [...players, ...put] }, campaign), {
      undoable: false,
    }))
  )
    return false;
  await dialogsClosed();
  return go(href(`play/${id}`));
}
