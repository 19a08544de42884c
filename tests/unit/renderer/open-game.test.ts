import { expect, test } from 'vitest';
import { SHIPPED_SCENARIOS } from '#shared/app/scenarios';
import { isForOpponent } from '#shared/scenarios/play/unseen';
import { SHIPPED_SETS } from '#shared/solo/sets';
import { newGame } from '#shared/tracker/stored-games';
import { openGame } from '../../../src-renderer/screens/play/open-game.svelte';
import { stagedGame } from '../support/scenarios';
import { workbench } from '../support/stocked/library';
import { playerOf } from '../support/stocked/playing';
import { soloOf } from '../support/stocked/solo';

test('the opponent’s die is not thrown without end while nothing can be saved', () => {
  const bench = workbench();
  const { rules, setup } = stagedGame(
    SHIPPED_SCENARIOS.find(({ name }) => name === 'The Bridge at San Telmo'),
  );
  const player = playerOf(bench, bench.apply(newGame(rules, setup, 1, bench.library)));
  const solo = soloOf(player, SHIPPED_SETS[0]);
  solo.appoint();
  const isDue = () => isForOpponent(player.rules, player.now(), solo.soFar());
  player.playOn(isDue);
  expect(isDue()).toBe(true);

  let refused = 0;
  function apply() {
    if (++refused > 10) throw new Error('It goes on trying.');
    return Promise.resolve(false);
  }
  const game = openGame(player.game(), { ...bench.library, apply }, {}, () => false);
  expect(() => game.act({ type: 'roll', until: 'rolled' })).not.toThrow();
});
