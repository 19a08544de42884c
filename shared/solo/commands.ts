import { fold } from '../base/words';
import type { AsideOf, Factor, Thing } from '../engine/asides';
import type { Setup, Unit } from '../engine/setup';
import type { TableView, UnitView } from '../rules/table-view';
import { hiddenUnits, markersIn } from './markers';
import type { OpponentPart, SoloSet } from './records';
import type { SoFar } from './so-far';

/** What the tracker knows of the table. A game with a board of its own has no `view`. */
interface Battlefield {
  setup: Setup;
  view: TableView | undefined;
}

/** Something that the opponent gives orders to: a unit, a marker, or a unit that the app knows only by name. */
export interface Command {
  to: Thing;
  /** The name of its kind of troops. */
  troops: string;
  /** Whether the tracker is waiting on it. */
  acting: boolean;
  /** The factors that the app can see to apply, and those that it must ask about. */
  known: Factor[];
  asked: OpponentPart<'factors'>[];
  /** Only one, if the app knows which it is in. */
  situations: OpponentPart<'situations'>[];
  last: { order: AsideOf<'order'>; isThisTurn: boolean } | undefined;
}

/** The part with the longest of its `words` to begin a word of the text, so that "scout car" beats "scout". */
function mentioned<Part extends { words: string }>(parts: readonly Part[], text: string): Part | undefined {
  const folded = ` ${fold(text)}`;
  return parts
    .flatMap((part) => part.words.split(',').map((word) => ({ part, word: fold(word) })))
    .filter(({ word }) => word !== '' && folded.includes(` ${word}`))
    .sort((a, b) => b.word.length - a.word.length)[0]?.part;
}

/** What the rules call it counts for more than its name: the Horse Guards may be on foot. */
function troopsOf({ troops }: SoloSet, unit: Unit, shown: UnitView | undefined): string {
  const sheets = [unit, ...unit.members].flatMap(({ datasheet }) => datasheet?.keywords ?? []);
  const clues = [
    shown?.stats ?? '',
    sheets.join(' '),
    [unit, ...unit.members].map(({ name }) => name).join(' '),
  ];
  const fitting = clues.flatMap((clue) => mentioned(troops, clue) ?? []);
  return (fitting[0] ?? troops[0])?.name ?? '';
}

/** In percent, or null if the app does not count them. */
function shareLost(units: readonly UnitView[] | undefined): number | null {
  const counted = (units ?? []).filter(({ tracks }) => tracks[0]?.of);
  if (counted.length === 0) return null;
  const full = counted.reduce((sum, { tracks }) => sum + tracks[0]!.of, 0);
  const left = counted.reduce((sum, { tracks, status }) => sum + (status === 'out' ? 0 : tracks[0]!.left), 0);
  return (100 * (full - left)) / full;
}

export const isSameThing = (a: Thing, b: Thing): boolean => (a.unit ?? a.name) === (b.unit ?? b.name);

/** A marker is nobody in particular, so that its order gives nothing away. */
export function commandsOf(
  set: SoloSet,
  side: number,
  { setup, view }: Battlefield,
  game: SoFar,
  added: readonly string[] = [],
): Command[] {
  const orders = game.asides.flatMap(({ aside, turn }) =>
    aside.is === 'order' && aside.side === side ? { order: aside, isThisTurn: turn === game.turn } : [],
  );
  const ours = view?.sides[side]?.units;
  const army = shareLost(ours);
  const enemy = shareLost(view?.sides.flatMap(({ units }, at) => (at === side ? [] : units)));

  function command(to: Thing, troops: string, own: number | null, shown?: UnitView): Command {
    const last = orders.findLast(({ order }) => isSameThing(order.to, to));
    const lost = { asked: null, unit: own, army, enemy };
    const certain = mentioned(set.situations, shown?.tags.join(' ') ?? '');
    const isKept = set.troops.some(({ name }) => name === last?.order.troops);
    return {
      to,
      troops: isKept ? last!.order.troops : troops,
      acting: shown?.status === 'acting',
      known: set.factors
        .filter(({ when, share }) => (lost[when] ?? 0) >= share)
        .map(({ name, plus }) => ({ name, plus })),
      asked: set.factors.filter(({ when }) => lost[when] === null),
      situations: certain ? [certain] : set.situations,
      last,
    };
  }

  const hidden = hiddenUnits(game);
  const units = (setup.sides[side]?.units ?? []).flatMap((unit) => {
    const shown = ours?.find(({ id }) => id === unit.id);
    if (hidden.has(unit.id) || shown?.status === 'out') return [];
    const to = { unit: unit.id, name: unit.name };
    return command(to, troopsOf(set, unit, shown), shareLost(shown && [shown]), shown);
  });
  const markers = markersIn(game).map((marker) => ({ ...marker, name: `Marker ${marker.number}` }));
  const unspotted = markers
    .filter((marker) => marker.side === side && !marker.spotted)
    .map(({ name }) => command({ unit: null, name }, set.troops[0]?.name ?? '', 0));
  const names = new Set([...orders.flatMap(({ order: { to } }) => (to.unit ? [] : to.name)), ...added]);
  for (const { name } of markers) names.delete(name);
  const others = [...names].map((name) =>
    command({ unit: null, name }, troopsOf(set, { id: '', name, traits: {}, members: [] }, undefined), null),
  );
  return [...units, ...unspotted, ...others];
}

/** The one that the tracker is waiting on, or else the first that has had no order this turn. */
export function nextToOrder(commands: readonly Command[]): Command | undefined {
  const waiting = commands.filter(({ last }) => !last?.isThisTurn);
  return waiting.find(({ acting }) => acting) ?? waiting[0];
}
