import { InputError } from '../base/input-error';
import type { Game } from '../engine/records';
import type { EventRecord } from '../events/records';
import { withPlayer } from '../events/results';
import { checkedName, findPlayer, playerKey } from '../players/players';
import type { Player } from '../players/records';
import type { Change } from '../records/changes';
import type { LibraryRecord, Records } from '../records/records';
import { usersOf } from '../records/references';
import { titleOf } from '../rules/wording';
import { nameFor } from './log';

function withSides(game: Game, sides: Game['sides']): Game {
  return { ...game, sides, name: titleOf(sides.map(({ name }) => name)) };
}

/** The games of an event's bouts know their sides by the entrants' names alone. */
function boutGames(before: EventRecord, after: EventRecord, records: Records): Game[] {
  const names = new Map(before.entrants.map(({ force }, at) => [force.name, after.entrants[at]!.force.name]));
  const sheets = records.all('boutSheet').filter(({ eventId }) => eventId === before.id);
  return sheets
    .flatMap(({ games = [] }) => games.flatMap((id) => records.get('game', id) ?? []))
    .flatMap((game) => {
      const sides = game.sides.map((side) => ({ ...side, name: names.get(side.name) ?? side.name }));
      return sides.some(({ name }, at) => name !== game.sides[at]!.name) ? withSides(game, sides) : [];
    });
}

/** Every record that names a player, in the bin or not, made to name this one. */
function passedTo(to: Player, fromId: string, records: Records): LibraryRecord[] {
  const passed = <Side extends { playerId?: string; name: string }>(side: Side): Side =>
    side.playerId === fromId ? { ...side, playerId: to.id, name: to.name } : side;
  const users = usersOf(records, [fromId]);
  const events = users
    .filter((user) => user.kind === 'event')
    .flatMap((event) => {
      const after = withPlayer(event, fromId, to);
      return [after, ...boutGames(event, after, records)];
    });
  const changed = new Map<string, LibraryRecord>(events.map((record) => [record.id, record]));
  for (const user of users) {
    if (user.kind === 'game') changed.set(user.id, withSides(user, user.sides.map(passed)));
    if (user.kind !== 'result') continue;
    const sides = user.sides.map(passed);
    changed.set(user.id, { ...user, sides, name: nameFor({ sides }) });
  }
  return [...changed.values()];
}

function alsoKnownAs(player: Player, names: readonly string[]): Player {
  const others = new Map([...(player.aliases ?? []), ...names].map((name) => [playerKey(name), name]));
  others.delete(playerKey(player.name));
  return { ...player, aliases: others.size > 0 ? [...others.values()] : undefined };
}

/** Unless their earlier names are to be `remembered`, a sheet that has one of them means someone else. */
export function renamePlayer(player: Player, typed: string, records: Records, remembered = true): Change {
  const name = checkedName(typed);
  const other = findPlayer(records, name);
  if (other && other.id !== player.id)
    throw new InputError(
      `There is already a player called ${other.name}. If they are one person, merge them.`,
    );
  const renamed = remembered
    ? alsoKnownAs({ ...player, name }, [player.name])
    : { ...player, name, aliases: undefined };
  return {
    label: `Rename ${player.name}`,
    put: [renamed, ...passedTo(renamed, player.id, records)],
    remove: [],
  };
}

export function mergePlayers(from: Player, into: Player, records: Records): Change {
  const merged = alsoKnownAs(into, [from.name, ...(from.aliases ?? [])]);
  return {
    label: `Merge ${from.name} into ${into.name}`,
    put: [merged, ...passedTo(merged, from.id, records)],
    remove: [from.id],
  };
}
