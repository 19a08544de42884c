import { afterEach, expect, test } from 'vitest';
import { showFor } from '#shared/base/locale';
import { gameInHand, projectLead } from '../../../src-renderer/app/home/in-hand';

afterEach(() => showFor());

test('the home screen writes a game’s date and a project’s in one way, the reader’s', () => {
  showFor('de-DE');
  const game = { id: 'game', name: 'Ford', system: 'Tidewrack', sides: [], playedAt: '2027-03-14T12:00' };
  const project = { id: 'project', name: 'Hussars', due: '2027-03-15' };
  const records = { all: (kind) => (kind === 'game' ? [game] : [project]) };
  expect(gameInHand(records, () => true).standing).toBe('Last played 14. März 2027');
  expect(projectLead(project, records, '2027-03-01').detail).toBe('Due 15. März 2027');
});
