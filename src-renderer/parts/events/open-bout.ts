import type { JsonObject } from '#shared/base/json';
import { fieldingFor } from '#shared/campaigns/fielding';
import type { SheetSetup } from '#shared/engine/sheet/mission';
import { isForSheet, playBout, scoreBout, watchBout } from '#shared/events/games';
import type { Bout, EventView } from '#shared/events/model';
import type { Making } from '#shared/records/changes';
import { SCORED_ID } from '#shared/rules/games';
import type { Library } from '../../library/library';
import { go, goLater, href } from '../../navigation/routes';
import { instantNow } from '../clock/instant';

async function open({ id, change }: Making, library: Library, query: Record<string, string>): Promise<void> {
  const goOn = goLater();
  if (change.put.length === 0 || (await library.apply(change, { undoable: false })))
    goOn(href(`play/${id}`, query));
}

/** Opens a bout in the tracker. Its game is made only once, however often this is asked. */
export async function play(view: EventView, bout: Bout, library: Library, bed = false): Promise<void> {
  // A score sheet needs its mission first.
  if (!bed && bout.status === 'ready' && isForSheet(view, bout))
    return go(href('play/new', { ruleSet: SCORED_ID, event: view.event.id, bout: bout.id }));
  return open(playBout(view, bout.id, library, fieldingFor(view, library)), library, bed ? { bed: '' } : {});
}

export function playOnSheet(
  view: EventView,
  bout: Bout,
  library: Library,
  terms: Omit<SheetSetup, 'seats'>,
): Promise<void> {
  return open(
    scoreBout(view, bout.id, terms, library, instantNow(), fieldingFor(view, library)),
    library,
    {},
  );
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
