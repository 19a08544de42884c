import type { JsonObject } from '#shared/base/json';
import { fieldingFor } from '#shared/campaigns/fielding';
import { playBout, watchBout } from '#shared/events/games';
import type { Bout, EventView } from '#shared/events/model';
import type { Making } from '#shared/records/changes';
import type { Library } from '../../library/library';
import { goLater, href } from '../../navigation/routes';

async function open({ id, change }: Making, library: Library, query: Record<string, string>): Promise<void> {
  const go = goLater();
  if (change.put.length === 0 || (await library.apply(change, { undoable: false })))
    go(href(`play/${id}`, query));
}

/** Opens a bout in the tracker. Its game is made only once, however often this is asked. */
export function play(view: EventView, bout: Bout, library: Library, bed = false): Promise<void> {
  return open(playBout(view, bout.id, library, fieldingFor(view, library)), library, bed ? { bed: '' } : {});
}

/** Starts a bout on the virtual table. `scenario` is what its rule set adds for that. */
export function playOnTable(
  view: EventView,
  bout: Bout,
  library: Library,
  scenario: JsonObject,
): Promise<void> {
  return open(playBout(view, bout.id, library, fieldingFor(view, library), scenario), library, {});
}

/** Opens a bout's last fight: as a replay if its game is over, and otherwise to be stepped through with its own dice. */
export function watch(view: EventView, bout: Bout, library: Library): Promise<void> {
  const making = watchBout(view, bout.id, library);
  return open(making, library, library.get('game', making.id)?.result ? { replay: '' } : {});
}
