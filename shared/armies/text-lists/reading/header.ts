// What a text says of the army as a whole.
import { inForce, pointsOf, type TextList } from '../list';
import { atColon, itemsIn } from '../marks';
import { amountOf, costIn, counted, statedIn, type Cost, type Line } from './lines';

type Reader = (list: TextList, value: string) => unknown;

export function state(list: TextList, total: Pick<Cost, 'points' | 'limit'> | undefined): void {
  if (total && !Number.isNaN(total.points)) list.points = total.points;
  if (total?.limit) list.limit = total.limit;
}

export function entitle(list: TextList, text: string): void {
  const cost = costIn(text);
  const name = cost && !cost.bare ? cost.before : text;
  // New Recruit's is `Faction - Name - [500 pts]`.
  const pieces = name.endsWith(' -') && text.endsWith(']') ? name.slice(0, -2).split(' - ') : [name];
  list.name = pieces.pop()!;
  list.faction ||= pieces.join(' - ');
  if (!cost || cost.bare) return;
  state(list, cost);
  if (/\p{L}/u.test(cost.after)) addSetting(list, cost.after.replace(/^[-–] /, ''));
}

export function addSetting(list: TextList, text: string, force = list.others.length): void {
  const cost = costIn(text);
  const limit = /\((\d[\d,. ]{2,5}) points? limit\)/i.exec(text)?.[1];
  if (limit) list.limit ??= amountOf(limit);
  const isSize = cost && /^(battle|game) size/i.test(text);
  if (isSize) list.limit ??= cost.points;
  const name = cost && !isSize ? `${cost.before}${cost.after.startsWith(':') ? '' : ' '}${cost.after}` : text;
  list.settings.push({
    name: name.trim().replace(/^\[([^[\]]*)\]$/, '$1'),
    points: (!isSize && cost?.points) || 0,
    ...inForce(force),
  });
}

const KEYS: [RegExp, Reader][] = [
  [/^army$/, entitle],
  [/^(army|list) name$/, (list, value) => (list.name = value)],
  [/^game$/, (list, value) => (list.game = value)],
  [/^(faction|faction keyword|army faction|factions? used)$/, (list, value) => (list.faction = value)],
  [
    /^(total|total points|total army points|points)$/,
    (list, value) => state(list, statedIn(value.replace(/^\[[^[\]]{0,30}, /, '['))),
  ],
  [/^points limit$/, (list, value) => (list.limit = statedIn(value)?.points ?? null)],
  [/^illegal$/, (list, value) => list.errors.push(value)],
  [/^(army )?notes?$/, (list, value) => list.notes.push(value)],
  [/^also$/, addSetting],
  // The units say these again.
  [/^(warlord|enhancements?|number of units|secondary|drops|wounds|auxiliaries)$/, () => {}],
];

/** What reads a line such as `Faction: Coast`, if its label is one that we know. */
export function readerOf(text: string): ((list: TextList) => unknown) | undefined {
  const [label, value] = atColon(text);
  const [, read] = (value !== undefined && KEYS.find(([key]) => key.test(label.toLowerCase()))) || [];
  return read && ((list) => read(list, value!));
}

/** Whether it reads as a name does, and not as something that a player has typed to a friend. */
export function isNameLike(text: string): boolean {
  return !/^\p{Ll}|[.!?]$/u.test(text) && text.split(' ').length <= 16;
}

const isRound = ({ cost }: Line): boolean => cost!.points >= 500 && cost!.points % 250 === 0;

interface Opening {
  title?: Line;
  limit?: Line;
}

/** The title and the size of the game are written as units are, so they are told by where they are and what they cost. */
export function openingOf(
  lines: readonly Line[],
  isPriced: (line: Line) => boolean,
  isPart: (line: Line | undefined) => boolean,
): Opening {
  const priced = lines.filter(isPriced);
  const next = (line: Line): Line | undefined => lines[lines.indexOf(line) + 1];
  const mayOpen = (line: Line | undefined): line is Line =>
    !!line &&
    !line.cost!.bare &&
    !line.cost!.after.startsWith(':') &&
    counted(line.text.replace(/^\w{1,12}: /, '')).count === undefined &&
    (!isPart(next(line)) || next(line)!.apart);
  const [first, second] = priced;
  if (!mayOpen(first)) return {};
  const [total, after] = [
    first.cost!.points,
    priced.slice(1).map(({ cost }) => ({ points: cost!.points || 0 })),
  ];
  const sum = pointsOf(after);
  const size = second?.cost!.points ?? 0;
  // A list that is cut short does not add up either way.
  const isTooDear =
    Math.abs(sum - size - total) < Math.abs(sum - total) || (after.length > 1 && size >= total * 0.9);
  const isLimit = mayOpen(second) && isRound(second) && isTooDear;
  if (isLimit) return { title: first, limit: second };
  if (first.cost!.limit) return { title: first };
  const isLed = second !== undefined && next(first) !== second;
  const addsUp = Math.abs(total - sum) <= sum / 20 && (after.length > 3 || !!second?.apart);
  if (!addsUp && !(isLed && total >= sum * 0.8)) return {};
  return first !== lines[0] && isRound(first) && total !== sum && !first.apart
    ? { limit: first }
    : { title: first };
}

/** The lines between the title and the first unit, which name the faction and what was chosen for it. */
export function readPlainHeader(
  list: TextList,
  lines: Line[],
  limit: Line | undefined,
  isBuilders: boolean,
): void {
  // A player's name and team may come first, in a paragraph of their own.
  const paragraph = limit && lines.findLast((line) => line.apart && line.number < limit.number);
  const first = list.faction
    ? undefined
    : (paragraph ?? lines.find(({ text }) => !/:|^\[| - /.test(text) || isBuilders));
  for (const line of lines) {
    if (line !== first || line.cost) {
      addSetting(list, line.text, 0);
      continue;
    }
    const pieces = isBuilders ? itemsIn(line.text) : line.text.split(' | ');
    if (isBuilders && pieces.length > 1) list.game = pieces.shift()!;
    if (pieces.length > 2 && /^grand alliance/i.test(pieces[0]!)) pieces.shift();
    list.faction = pieces.shift()!;
    for (const piece of pieces) addSetting(list, piece, 0);
  }
}
