import { InputError } from '../base/input-error';
import type { Records, Stamps } from '../records/records';
import { LONGEST_PLAYER_NAME, type Player } from './records';

/** A name as it is stored. */
export function checkedName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (name === '') throw new InputError('A player needs a name.');
  if (name.length > LONGEST_PLAYER_NAME)
    throw new InputError(`A player's name can have at most ${LONGEST_PLAYER_NAME} characters.`);
  return name;
}

/** What two spellings of one name share. Accents count, since René and Rene may both play. */
export function playerKey(typed: string): string {
  return typed.normalize('NFKC').replace(/\s+/g, '').toUpperCase().toLowerCase();
}

export function findPlayer(records: Records, typed: string): Player | undefined {
  const key = playerKey(typed);
  return records.all('player').find(({ name }) => playerKey(name) === key);
}

/** The player of each name, in order, and those of them who are new and must be put with the caller's change. */
export function playersNamed(
  names: readonly string[],
  library: Records & Pick<Stamps, 'newId'>,
): { players: Player[]; put: Player[] } {
  const known = new Map(
    library
      .all('player')
      .toReversed()
      .map((player) => [playerKey(player.name), player]),
  );
  const put: Player[] = [];
  const players = names.map((typed) => {
    const [key, name] = [playerKey(typed), checkedName(typed)];
    if (!known.has(key)) {
      put.push({ kind: 'player', id: library.newId(), name });
      known.set(key, put.at(-1)!);
    }
    return known.get(key)!;
  });
  return { players, put };
}
