// Gives a unit the size and wargear that a text asks for. A text gives totals, and data can offer a weapon as a kind of
// model, as a model's option or as the unit's. So each way to come by what is lacking is tried, and the best is kept.
import { addSelection, copy, setAmount, setCount, type Added } from '../../../catalogues/edits';
import type { Limit } from '../../../catalogues/entries/entry';
import type { GameData } from '../../../catalogues/entries/game-data';
import { isUniform, menuOf, type Option } from '../../../catalogues/entries/option';
import { evaluate } from '../../../catalogues/evaluate';
import type { Force, Selection } from '../../../catalogues/evaluation';
import type { List } from '../../../catalogues/list';
import { optionsOf, type EntryOption } from '../../../catalogues/options';
import { LIMITS } from '../../../files/limits';
import { choose, entriesIn, everyOption } from '../../lists/controls';
import { flatten } from '../../rosters/reading/tree';
import {
  distanceOf,
  figuresOf,
  hintOf,
  isUnasked,
  keysOf,
  placed,
  reachOf,
  tallyOf,
  type Placed,
  type Wants,
} from './wants';

/** For one unit. Real ones take a few dozen. */
const MOST_TRIALS = 600;
const PASSES = 3;

interface State {
  list: List;
  top: Placed;
  errors: number;
  distance: number;
}

interface Fitting {
  game: GameData;
  wants: Wants;
  stateOf(list: List): State;
}

export const selectionsIn = (forces: readonly Force[]): Selection[] =>
  forces.flatMap((force) => [...force.selections, ...selectionsIn(force.forces)]);

type Offer = EntryOption & { option: Option; rivals: EntryOption[] };

/** The options of a selection. `rivals` are what is chosen in a full group that the option is in. */
function offersOf({ game }: Fitting, list: List, holder: Placed): Offer[] {
  const all = everyOption(optionsOf(game, list, holder.id));
  const full = all.flatMap((one) =>
    one.kind === 'group' && one.count > 0 && !one.oneOf && one.full ? [entriesIn(one)] : [],
  );
  return all.flatMap((one) => {
    const option = one.kind === 'entry' && menuOf(holder.option).entries.get(one.key);
    if (!option) return [];
    const rivals = full.findLast((members) => members.includes(one)) ?? [];
    return { ...one, option, rivals: rivals.filter((rival) => rival !== one && rival.count > 0) };
  });
}

const offersKey = (holder: Placed, key: string): boolean =>
  [...menuOf(holder.option).entries.values()].some((option) => reachOf(option).has(key));

/** Some of several models alike, as a selection of their own. */
function parted(game: GameData, list: List, { id, amount }: Placed, count: number): Added {
  const twin = copy(game, list, id);
  return {
    id: twin.id,
    list: setAmount(game, setAmount(game, twin.list, twin.id, count), id, amount - count),
  };
}

/** The list as it is if what was just chosen has the key, and otherwise each way to choose that within it. */
function* deepened(
  fitting: Fitting,
  list: List,
  isNew: (each: Placed) => boolean,
  key: string,
  count: number,
  depth: number,
): Generator<List> {
  const made = flatten(fitting.stateOf(list).top).findLast(isNew);
  if (!made || tallyOf(made).has(key)) yield list;
  else if (depth > 0)
    for (const holder of flatten(made)) yield* waysAt(fitting, list, holder, key, count, depth - 1, true);
}

function* asModels(
  fitting: Fitting,
  list: List,
  holder: Placed,
  offer: Offer,
  key: string,
  count: number,
  depth: number,
): Generator<List> {
  const { game } = fitting;
  const room = (offer.max ?? Infinity) - offer.count;
  const more = Math.min(count, room > 0 ? room : 1);
  const added = addSelection(game, list, holder.id, offer.key);
  const had = holder.selections.find(({ id }) => id === added.id)?.amount ?? 0;
  const grown = more > 1 ? setAmount(game, added.list, added.id, had + more) : added.list;
  for (const armed of deepened(fitting, grown, ({ id }) => id === added.id, key, more, depth)) {
    yield armed;
    const others = flatten(fitting.stateOf(armed).top).find(({ id }) => id === holder.id)!.selections;
    for (const { id, type, amount } of others)
      if (type === 'model' && id !== added.id) yield setAmount(game, armed, id, Math.max(0, amount - more));
  }
}

/** Each way for one selection to come by `count` more of something. */
function* waysAt(
  fitting: Fitting,
  given: List,
  holder: Placed,
  key: string,
  count: number,
  depth: number,
  isWhole: boolean,
): Generator<List> {
  const { game } = fitting;
  if (!offersKey(holder, key)) return;
  const splits = !isWhole && holder.type === 'model' && holder.amount > count && !isUniform(holder.option);
  for (const offer of offersOf(fitting, given, holder).filter(({ option }) => reachOf(option).has(key))) {
    if (offer.type === 'model') {
      for (const many of new Set([count, 1]))
        yield* asModels(fitting, given, holder, offer, key, many, depth);
      continue;
    }
    const { list, id } = splits ? parted(game, given, holder, count) : { list: given, id: holder.id };
    // A model takes one at a time, or else one model would be given the swords of twenty.
    const each =
      holder.type === 'model'
        ? 1
        : Math.max(1, Math.floor(count / holder.number / (keysOf(offer.option).get(key) ?? 1)));
    for (const more of new Set([each, 1])) {
      const chosen = choose(game, list, id, offer.key, offer.count + more);
      const old = new Set(flatten(holder).map((inner) => inner.id));
      const isNew = (inner: Placed): boolean => inner.option === offer.option && !old.has(inner.id);
      for (const armed of deepened(fitting, chosen, isNew, key, count, depth)) {
        yield armed;
        for (const rival of offer.rivals)
          yield setCount(game, armed, id, rival.key, Math.max(0, rival.count - more));
      }
    }
  }
}

/** By more or fewer of a model, or by an option that sets the size, as "Reinforced" does. */
function* sizes(fitting: Fitting, { list, top }: State, more: number): Generator<List> {
  const { game } = fitting;
  const hasModels = ({ option }: Pick<Placed, 'option'>): boolean =>
    [...menuOf(option).entries.values()].some(({ entry }) => entry.part.type === 'model');
  for (const holder of flatten(top).filter(hasModels)) {
    const offers = offersOf(fitting, list, holder);
    const isFixed = offers.every(({ type, min, max }) => type !== 'model' || min === max);
    for (const offer of offers) {
      const { type, key, count, max = Infinity } = offer;
      if (type === 'model')
        for (const wanted of new Set([Math.min(max, count + more), count + more]))
          yield setCount(game, list, holder.id, key, Math.min(LIMITS.listAmount, Math.max(0, wanted)));
      else if (count === 0 && (hasModels(offer) || (isFixed && !offer.option.group)))
        yield choose(game, list, holder.id, key, 1);
    }
  }
}

/** Without one of what there is too much of. Defaults go only if the text lists weapons, and so would have listed them. */
function* trimmings({ game, wants }: Fitting, { list, top }: State): Generator<List> {
  const tally = tallyOf(top);
  const isSpare = ({ option }: Placed): boolean =>
    [...keysOf(option).keys()].some((key) => {
      const want = wants.gear.get(key);
      return want && !want.isOpen && tally.get(key)! > want.count;
    });
  const isArmed = (each: Placed): boolean => each.details().profiles.some(({ kind }) => /weapon/i.test(kind));
  const listsWeapons = flatten(top).some(
    (each) => each.type === 'upgrade' && !isUnasked(each, wants) && isArmed(each),
  );
  const isOptional = ({ option }: Placed): boolean =>
    !option.entry.limits.some(({ type, value }) => type === 'min' && value > 0);
  for (const each of flatten(top).slice(1))
    if (
      each.type === 'upgrade' &&
      (isSpare(each) || (listsWeapons && isOptional(each) && isUnasked(each, wants)))
    )
      yield setAmount(game, list, each.id, Math.ceil(each.amount) - 1);
}

/** A hero who is alone in a list is made its general, which only the text can say that he is. */
function isOnePerArmy({ option: { entry } }: Placed): boolean {
  const isWide = ({ scope }: Limit): boolean => scope === 'roster' || scope === 'force';
  return (
    entry.limits.some(isWide) &&
    !entry.limits.some((limit) => !isWide(limit) && limit.type === 'min' && limit.value > 0)
  );
}

export interface Fit {
  list: List;
  /** What the text gives the unit, and the data does not. */
  lacking: string[];
}

/** `id` is the unit, new from `option`. The less else there is in the list, the quicker this is. */
export function fit(game: GameData, { list: fresh, id }: Added, option: Option, wants: Wants): Fit {
  function stateOf(list: List): State {
    const { forces, problems } = evaluate(game, list);
    const top = placed(
      selectionsIn(forces).find((each) => each.id === id)!,
      option,
    );
    const errors = problems.filter((problem) => problem.unit === id && problem.severity === 'error').length;
    return { list, top, errors, distance: distanceOf(top, wants, errors) };
  }
  const fitting = { game, wants, stateOf };
  const bare = flatten(stateOf(fresh).top)
    .filter((each) => each.id !== id && isUnasked(each, wants) && isOnePerArmy(each))
    .reduce(
      (list, each) =>
        flatten(stateOf(list).top).some(({ id }) => id === each.id)
          ? setAmount(game, list, each.id, 0)
          : list,
      fresh,
    );
  let [state, trials] = [stateOf(bare), 0];

  let isStrict = true;

  function improve(ways: (from: State) => Iterable<List>): void {
    for (let from: State | undefined; from !== state && trials < MOST_TRIALS;) {
      from = state;
      for (const list of ways(from)) {
        const tried = stateOf(list);
        const isAllowed = !isStrict || tried.errors <= from.errors;
        if (isAllowed && tried.distance < state.distance - 1e-9) state = tried;
        if (++trials >= MOST_TRIALS) break;
      }
    }
  }
  function* toSize(from: State): Generator<List> {
    const more = (wants.figures ?? figuresOf(from.top)) - figuresOf(from.top);
    if (more !== 0) yield* sizes(fitting, from, more);
  }
  function* toHave(from: State, key: string, count: number, isOpen: boolean): Generator<List> {
    const tally = tallyOf(from.top);
    const holders = flatten(from.top);
    // A sergeant may lack what the unit has enough of.
    const owed = (name: string): number =>
      (wants.hints.get(hintOf(name, key)) ?? 0) - (tally.get(hintOf(name, key)) ?? 0);
    for (const holder of holders) {
      const lacking = Math.min(
        LIMITS.rosterFigures,
        Math.max(count - (tally.get(key) ?? 0), holder.type === 'model' ? owed(holder.name) : 0),
      );
      if (lacking > 0) yield* waysAt(fitting, from.list, holder, key, lacking, 2, isOpen);
    }
  }

  // What few carry comes first, since it says most about them.
  const gear = [...wants.gear].sort(([, a], [, b]) => a.count - b.count);
  const kinds = [...wants.hints].filter(([key]) => !key.includes('>') && reachOf(option).has(key));
  // Every legal way is used up before any that breaks a rule, or else one model would be given too much.
  for (isStrict of [true, false])
    for (let [pass, before] = [0, Infinity]; pass < PASSES && state.distance < before; pass++) {
      before = state.distance;
      improve(toSize);
      for (const [key, { count, isOpen }] of gear) improve((from) => toHave(from, key, count, isOpen));
      for (const [key, count] of kinds) improve((from) => toHave(from, key, count, false));
      improve((from) => trimmings(fitting, from));
    }
  const tally = tallyOf(state.top);
  const short = gear.filter(([key, { count }]) => (tally.get(key) ?? 0) < count).map(([, { name }]) => name);
  return { list: state.list, lacking: [...new Set([...wants.unknown, ...short])] };
}
