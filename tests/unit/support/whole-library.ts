import { createRecordSet } from '#shared/app/record-set';
import { photoName } from '#shared/collection/photos/files';
import { neededFiles } from '#shared/records/kept-files';
import { army, entry, game, profile, put, step } from './library';
import { jpeg, photoOf } from './photos';

export const HUSSAR = jpeg('hussar');
export const HUSSAR_NAME = photoName(photoOf(HUSSAR));

/** A change that uses a photo, the bin, a reference and a game. */
export const STOCK = put(
  entry('Hussars', { photos: [photoOf(HUSSAR)], profiles: { duel: 'p' } }),
  entry('Binned', { deletedAt: '2030' }),
  profile('p'),
  army('a', ['p']),
  game('g', 2),
  step('g', 1),
  step('g', 2),
);

/** All that a store holds, to be compared with another. */
export async function everythingIn(store) {
  const { records } = await store.read();
  const games = records.filter(({ kind }) => kind === 'game');
  const kept = [...neededFiles(createRecordSet(records)).keys()];
  return {
    records,
    parts: await Promise.all(games.map(({ id }) => store.readGame(id))),
    kept: await Promise.all(kept.map(async (name) => String(await store.readKept(name)))),
  };
}
