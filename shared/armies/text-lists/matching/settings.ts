// The force, and what is chosen for the army as a whole. Apps word these lines freely, so the data's names are looked for in them.
import { addForce, addSelection, newList, type Added } from '../../../catalogues/edits';
import type { GameData } from '../../../catalogues/entries/game-data';
import { evaluate } from '../../../catalogues/evaluate';
import type { List } from '../../../catalogues/list';
import { forcesOnOffer, unitsOnOffer } from '../../../catalogues/offers';
import { optionsOf, type EntryOption } from '../../../catalogues/options';
import { InputError } from '../../../base/input-error';
import { choose, everyOption } from '../../lists/controls';
import { sized } from '../../lists/size';
import { flatten } from '../../rosters/reading/tree';
import type { Setting, TextList } from '../list';
import { keyOf, mentions } from '../names';

/** A list with more than this is matched no further, since each takes a look through every option. */
const MOST = 40;
const SIZE = /\d ?(points?|pts)\b/i;

/** Without the number that orders it in a menu. */
const plain = (name: string): string => name.replace(/^\d{1,2}\. /, '');

function namedIn<Named extends { name: string }>(line: string, all: readonly Named[]): Named[] {
  const found = all.filter(({ name }) => mentions(line, plain(name)));
  return found.filter(
    ({ name }) =>
      !found.some((other) => keyOf(other.name) !== keyOf(name) && mentions(other.name, plain(name))),
  );
}

function optionsUnder(game: GameData, list: List): (EntryOption & { holder: string })[] {
  return evaluate(game, list)
    .forces[0]!.selections.flatMap((top) => flatten(top))
    .flatMap(({ id }) =>
      everyOption(optionsOf(game, list, id)).flatMap((one) =>
        one.kind === 'entry' ? { ...one, holder: id } : [],
      ),
    );
}

/** The list with what a line names, or nothing if it names nothing. */
function withSetting(game: GameData, { list: given, id }: Added, line: string): List | undefined {
  const offers = unitsOnOffer(game, given, id).flatMap(({ units }) =>
    units.filter(({ type, hidden }) => type === 'upgrade' && !hidden),
  );
  const [root] = namedIn(line, offers);
  let list = root?.count === 0 ? addSelection(game, given, id, root.entry).list : given;
  const chosen = new Set<string>();
  // One choice may offer another, as an allegiance does a host.
  for (let more = true; more;) {
    const next = namedIn(line, optionsUnder(game, list)).find(({ name }) => !chosen.has(keyOf(name)));
    if (next) chosen.add(keyOf(next.name));
    if (next?.count === 0) list = choose(game, list, next.holder, next.key, 1);
    more = !!next;
  }
  return root || chosen.size > 0 ? list : undefined;
}

/** A list with the text's force, size and settings. `left` are the settings that the data does not have. */
export function forceFor(
  game: GameData,
  catalogueId: string,
  text: TextList,
): { force: Added; left: Setting[] } {
  const empty = newList(game);
  const forces = forcesOnOffer(game, empty, catalogueId);
  const settings = text.settings.slice(0, MOST);
  const naming = settings.find(({ name }) => namedIn(name, forces)[0]);
  const entry = (naming ? namedIn(naming.name, forces)[0] : forces[0])?.entry;
  if (!entry) throw new InputError('The game data offers no force for this faction.');
  const { id, list: bare } = addForce(game, empty, { entry, catalogueId });
  // Without a limit, the size of the game is the least that holds the army, and it is not held to that.
  const roomy = text.limit ? bare : sized(game, bare, text.points ?? 0);
  let list = sized(game, roomy, text.limit ?? 0);
  const faction = game.files.find((file) => file.id === catalogueId)?.name ?? '';
  const left = settings.filter((setting) => {
    if (setting === naming) return false;
    const made = withSetting(game, { list, id }, setting.name);
    list = made ?? list;
    return !made && !mentions(faction, setting.name) && !SIZE.test(setting.name);
  });
  return { force: { list, id }, left: [...left, ...text.settings.slice(MOST)] };
}
