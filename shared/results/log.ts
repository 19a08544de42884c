import type { Army } from '../armies/records';
import { InputError } from '../base/input-error';
import { playerKey, playersNamed } from '../players/players';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { usersOf } from '../records/references';
import { titleOf } from '../rules/wording';
import { sideName } from './played';
import type { Account, Result } from './records';

export type Entered = Omit<Result, 'kind' | 'id' | 'name' | 'loggedAt' | 'imported' | 'deletedAt'>;

export const nameFor = ({ sides }: Pick<Account, 'sides'>): string => titleOf(sides.map(sideName));

/** The sides with the highest score, none if all are level, and null unless every side has a score. */
export function leaders(scores: readonly (number | undefined)[]): number[] | null {
  if (scores.includes(undefined)) return null;
  const best = Math.max(...(scores as number[]));
  const leading = [...scores.keys()].filter((side) => scores[side] === best);
  return leading.length === scores.length ? [] : leading;
}

/** The library's army of that name, if there is just one. */
export function armyCalled(name: string, records: Records): Army | undefined {
  const key = playerKey(name);
  const named = records.all('army').filter((army) => key && playerKey(army.name) === key);
  return named.length === 1 ? named[0] : undefined;
}

/** Logs a game, or corrects the one that it `was`. A player who was only a slip of the keys in that one goes. */
export function logResult(entered: Entered, library: Records & Stamps, was?: Result): Making {
  const blank = entered.sides.findIndex(({ name, army, faction }) => !name.trim() && !army && !faction);
  if (blank >= 0) throw new InputError(`Give player ${blank + 1} a name, or an army.`);
  const named = entered.sides.filter(({ name }) => name.trim());
  const { players, put } = playersNamed(
    named.map(({ name }) => name),
    library,
  );
  const twice = players.find((player, at) => players.indexOf(player) !== at);
  if (twice) throw new InputError(`${twice.name} is entered twice. For a solo game, give only the armies.`);
  const sides = entered.sides.map((side) => {
    const player = players[named.indexOf(side)];
    return { ...side, name: player?.name ?? '', playerId: player?.id };
  });
  const name = nameFor({ sides });
  const { id = library.newId(), loggedAt = library.now() } = was ?? {};
  const result: Result = { ...was, ...entered, kind: 'result', id, name, loggedAt, sides };
  const remove = (was?.sides ?? [])
    .flatMap(({ playerId }) => playerId ?? [])
    .filter((old) => players.every(({ id }) => id !== old) && usersOf(library, [old]).length === 1);
  return { id, change: { label: `${was ? 'Correct' : 'Log'} ${name}`, put: [...put, result], remove } };
}
