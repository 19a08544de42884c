// The force, and what is chosen for the army as a whole. Apps word these lines freely, so the data's names are looked for in them.
import { addForce, addSelection, newList, type Added } from '../../../catalogues/edits';
import type { GameData } from '../../../catalogues/entries/game-data';
import { evaluate } from '../../../catalogues/evaluate';
import type { List } from '../../../catalogues/list';
import { forcesOnOffer, unitsOnOffer, type ForceOffer } from '../../../catalogues/offers';
import { optionsOf, type EntryOption } from '../../../catalogues/options';
import { InputError } from '../../../base/input-error';
import { choose, everyOption } from '../../lists/controls';
import { outlineOf } from '../../lists/outline';
import { sized } from '../../lists/size';
import { flatten } from '../../rosters/reading/tree';
import type { Setting, TextList } from '../list';
import { keyOf, likeness, mentions, wordsOf } from '../names';

/** A list with more than this is matched no further, since each takes a look through every option. */
const MOST = 40;
const FORCE = /^force: /i;
/** How alike a force's name must be to the data's. */
const RENAMED = 0.75;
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

function optionsUnder(game: GameData, list: List, forceId: string): (EntryOption & { holder: string })[] {
  return outlineOf(evaluate(game, list).forces)
    .find(({ force }) => force.id === forceId)!
    .force.selections.flatMap((top) => flatten(top))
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
    const next = namedIn(line, optionsUnder(game, list, id)).find(({ name }) => !chosen.has(keyOf(name)));
    if (next) chosen.add(keyOf(next.name));
    if (next?.count === 0) list = choose(game, list, next.holder, next.key, 1);
    more = !!next;
  }
  return root || chosen.size > 0 ? list : undefined;
}

/** The line that best names one of these forces, and that force. Data may rename a force for what is in it, as "Patrol -2CP". */
function naming(lines: string[], forces: ForceOffer[]): { line: string; entry: string } | undefined {
  const found = lines.flatMap((line) => {
    const [words, mentioned] = [wordsOf(line.replace(FORCE, '')), namedIn(line, forces)];
    return forces.flatMap((force) => {
      const score = likeness(words, wordsOf(force.name));
      const isNamed = mentioned.includes(force) || (FORCE.test(line) && score >= RENAMED);
      return isNamed ? { line, entry: force.entry, score: FORCE.test(line) ? score : 0 } : [];
    });
  });
  return found.sort((a, b) => b.score - a.score)[0];
}

/**
 * A list with the text's force, size and settings. `left` are the settings that the data does not have. With `first`,
 * it is a further force of that list, beside the first or within it.
 */
export function forceFor(
  game: GameData,
  catalogueId: string,
  text: TextList,
  first?: Added,
): { force: Added; left: Setting[] } {
  const given = first?.list ?? newList(game);
  const forces = forcesOnOffer(game, given, catalogueId);
  const within = first ? forcesOnOffer(game, given, catalogueId, first.id) : [];
  const own = first && text.name ? [{ name: `Force: ${text.name}`, points: 0 }] : [];
  const settings = [...own, ...text.settings.slice(0, MOST)];
  const named = naming(
    settings.map(({ name }) => name),
    [...forces, ...within],
  );
  const entry = (named ?? forces[0] ?? within[0])?.entry;
  if (!entry) throw new InputError('The game data offers no force for this faction.');
  const parent = forces.some((force) => force.entry === entry) ? undefined : first?.id;
  const { id, list: bare } = addForce(game, given, { entry, catalogueId, parent });
  // Without a limit, the size of the game is the least that holds the army, and it is not held to that.
  const roomy = text.limit || first ? bare : sized(game, bare, text.points ?? 0);
  let list = first ? bare : sized(game, roomy, text.limit ?? 0);
  const faction = game.files.find((file) => file.id === catalogueId)?.name ?? '';
  const left = settings.filter((setting) => {
    if (setting.name === named?.line) return false;
    const made = withSetting(game, { list, id }, setting.name);
    list = made ?? list;
    return !made && !mentions(faction, setting.name) && !SIZE.test(setting.name);
  });
  return { force: { list, id }, left: [...left, ...text.settings.slice(MOST)] };
}
