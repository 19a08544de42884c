// The lines under a unit: which are its models, and who carries what.
import { countOf, tidied, type Gear, type ListedUnit, type Model } from '../list';
import { atColon, itemsIn } from '../marks';
import { headOf, wordsOf } from '../names';
import { counted, type Line } from './lines';

/** How much of its nesting a text has kept. In `runs`, only the first line of a model's wargear has a bullet. */
type Nesting = 'kept' | 'runs' | 'lost';

export interface Written {
  unit: ListedUnit;
  /** The size that its own line gives. */
  size?: number;
  /** What follows the colon on its own line. */
  inline: string;
  parts: Line[];
}

const KIT = /^(\d{1,4}) with /;
const COLLECTIVES = new Set(wordsOf('squad team mob pack unit squadron'));

export const isKit = ({ text }: Line): boolean => KIT.test(text);
export const isCounted = ({ text }: Line): boolean => counted(text).count !== undefined;

/** An enhancement's cost is already in its unit's. Apps translate their labels, but not the data's names. */
const unpriced = (name: string): string =>
  name
    .replace(/ [([]\+?\d{1,4} ?(?:pts?|points?)[)\]]/gi, '')
    .replace(/^(?:enhancements|optimisations?|verbesserung(?:en)?) ?:/i, 'Enhancement:')
    .replace(/^(?:seigneur de guerre|kriegsherr|señor de la guerra|signore della guerra)$/i, 'Warlord');

export function nestingOf(all: readonly Written[]): Nesting {
  const lines = all.map(({ parts }) => parts.filter(isCounted));
  const bulleted = (parts: Line[]): Line[] => parts.filter(({ bullet }) => bullet);
  if (lines.some((parts) => new Set(bulleted(parts).map(({ depth }) => depth)).size > 1)) return 'kept';
  if (bulleted(lines.flat()).length === 0)
    return lines.some((parts) => new Set(parts.map(({ depth }) => depth)).size > 1) ? 'kept' : 'lost';
  return lines.some((parts) => parts.some(({ bullet, depth }) => !bullet && depth === 0)) ? 'runs' : 'lost';
}

/** `Banner, 8 with Carbine, 2x Knife`: each item is for the last number of models, or else for `holders`. */
function gearIn(text: string, holders: number, areTotals = false): (Gear & { stated: boolean })[] {
  let carriers: number | undefined;
  return itemsIn(text).map((item) => {
    const kit = KIT.exec(item);
    if (kit) carriers = Number(kit[1]);
    const { count, name } = counted(item.slice(kit?.[0].length), true);
    const times = carriers ?? (areTotals && count ? 1 : holders);
    return { name: unpriced(name), count: (count ?? 1) * times, stated: (carriers ?? count) !== undefined };
  });
}

/** Tells whether a name is the unit's own, as "Warden" is of "Warden Squad", or `longer` than it, as "Warden Sergeant" is. */
function namesakesOf(unit: ListedUnit): (name: string, longer?: boolean) => boolean {
  const own = wordsOf(headOf(unit.name)).filter((word) => !COLLECTIVES.has(word));
  return (name, longer) => {
    const words = wordsOf(headOf(name));
    const [few, many] = longer ? [own, words] : [words, own];
    return few.length > 0 && few.every((word) => many.includes(word));
  };
}

/** Of bulleted lines in a row, the last begins some wargear, and so does every second one before it. */
function modelsInRuns(parts: Line[]): Line[] {
  let place = 0;
  return parts
    .filter(isCounted)
    .reverse()
    .filter(({ bullet }) => (place = bullet ? place + 1 : 0) > 0 && place % 2 === 0);
}

function modelLines({ unit, size, parts }: Written, nesting: Nesting): Set<Line> {
  const isNamesake = namesakesOf(unit);
  const named = ({ text }: Line): ReturnType<typeof counted> => counted(atColon(text)[0]);
  const numbered = parts.filter(isCounted);
  const least = numbered.reduce((depth, line) => Math.min(depth, line.depth), Infinity);
  const outer = numbered.filter(({ depth }) => depth === least);
  if (countOf(outer.map((line) => ({ count: named(line).count ?? 0 }))) === size) return new Set(outer);
  const models = new Set(
    parts.filter((line, at) => {
      if (!isCounted(line)) return false;
      const [next, { count = 1, name }] = [parts[at + 1], named(line)];
      const holds =
        next && (isKit(next) || (nesting !== 'runs' && line.depth === least && next.depth > line.depth));
      return holds || atColon(line.text)[1] !== undefined || (count > 1 && isNamesake(name));
    }),
  );
  if (size !== undefined && parts.every(({ bullet }) => bullet !== '.')) {
    // "20 Goblins" with "2x Fanatics" under it are still twenty goblins.
    if (countOf([...models].map((line) => ({ count: named(line).count ?? 0 }))) > size) return new Set();
  } else if (nesting === 'runs') for (const line of modelsInRuns(parts)) models.add(line);
  else if (nesting === 'lost' && models.size > 0 && numbered.every(({ text }) => !text.includes(':'))) {
    for (const line of numbered)
      if (isNamesake(named(line).name, true) || (line === numbered[0] && named(line).count === 1))
        models.add(line);
  }
  // BattleScribe gives no number to a single model.
  const hasSquad = models.size > 0;
  for (const [at, line] of parts.entries()) {
    if (line.bullet !== '.' || line.depth > 2 || isCounted(line)) continue;
    const isGroup = models.has(parts[at + 1]!) && parts[at + 1]!.depth > line.depth;
    if (!isGroup && (hasSquad || isNamesake(named(line).name, true))) models.add(line);
  }
  return models;
}

/** A unit with its models and wargear. */
export function withParts(written: Written, nesting: Nesting): ListedUnit {
  const { unit, size, inline, parts } = written;
  const [isModel, isNamesake] = [modelLines(written, nesting), namesakesOf(unit)];
  const models = [...unit.models];
  const loose = gearIn(inline, 1);
  let holder: { model: Model; line: Line } | undefined;
  for (const line of parts) {
    const [label, after] = atColon(line.text);
    if (isModel.has(line)) {
      const { count = 1, name } = counted(label);
      holder = {
        line,
        model: { name: unpriced(name), count, gear: gearIn(after ?? '', count, line.bullet === '.') },
      };
      models.push(holder.model);
      continue;
    }
    const isWhole = !isKit(line) && line.bullet !== '.' && (isCounted(line) || after !== undefined);
    const { count, name } = counted(line.text);
    const gear = isWhole
      ? [{ name: unpriced(name), count: count ?? 1, stated: count !== undefined }]
      : gearIn(line.text, 1);
    const isUnder =
      holder && (line.depth > holder.line.depth || isKit(line) || (nesting !== 'kept' && isCounted(line)));
    for (const each of gear) (isUnder ? holder!.model.gear : loose).push(each);
  }
  // BattleScribe lists plain models among the wargear: `Pikemen [200pts]: Champion, 20x Pikeman`.
  const troops = loose.find(({ name, count }) => count > 1 && isNamesake(name));
  const isSquad = troops && size === undefined && models.length === 0;
  if (isSquad) models.push({ name: troops.name, count: troops.count, gear: [] });
  const lacking = (size ?? (models.length > 0 ? 0 : 1)) - countOf(models);
  const isImplied = models.length === 0;
  if (lacking > 0 || isImplied) models.unshift({ name: unit.name, count: Math.max(1, lacking), gear: [] });
  const rest = loose.filter((each) => !isSquad || each !== troops);
  if (isImplied) models[0]!.gear = rest.filter(({ stated }) => stated);
  const bare = ({ name, count, profile }: Gear): Gear => ({ name, count, ...(profile && { profile }) });
  return tidied({
    ...unit,
    models: models.map((model) => ({ ...model, gear: model.gear.map(bare) })),
    gear: rest.filter(({ stated }) => !isImplied || !stated).map(bare),
  });
}
