import { expect, test } from 'vitest';
import { findPlayer, playersNamed } from '#shared/players/players';
import { workbench } from '../support/stocked/library';

test('a name finds its player whatever its case and spacing, and makes one only once', () => {
  const { library, put } = workbench();
  put(...playersNamed(['Mary  Ann '], library).put);
  const { players, put: made } = playersNamed(['maryann', 'René', ' RENE\u0301', 'Rene'], library);
  expect(players.map(({ name }) => name)).toEqual(['Mary Ann', 'René', 'René', 'Rene']);
  expect(made.map(({ name }) => name)).toEqual(['René', 'Rene']);
  expect(findPlayer(library, 'MARY ANN')).toBe(players[0]);
});

test('a blank name is refused', () => {
  expect(() => playersNamed([' '], workbench().library)).toThrow('A player needs a name.');
});
