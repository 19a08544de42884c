import { expect, test } from 'vitest';
import { GAMES } from '#shared/app/games';
import { KINDS } from '#shared/app/kinds';
import { addArmy } from '#shared/armies/edits';
import { reviewArmy } from '#shared/armies/review';
import { joust } from '#shared/games/joust/joust';
import { recordSetOf } from '#shared/records/record-set';
import { isPlayable, playable, ruleSetsIn } from '#shared/rules/rule-sets';

test('a game that declares only lists and cards has armies, and is not played', () => {
  const { id, name, blurb, credit, nouns, options, reference, profile, army, samples } = joust;
  const parade = { id, name, blurb, credit, nouns, options, reference, profile, army, samples };
  const records = recordSetOf({ kinds: KINDS, games: { ...GAMES, shipped: [parade] } }, []);
  let ids = 0;
  records.apply(addArmy(id, samples[0], { ...records, newId: () => `id-${++ids}`, now: () => '' }).change);

  expect(reviewArmy(records.all('army')[0], parade, records).units).toHaveLength(8);
  expect(ruleSetsIn(records).filter(isPlayable)).toEqual([]);
  expect(() => playable(parade)).toThrow('Joust has lists and cards, but no rules of play.');
});
