import { holdingsOf } from '../armies/holdings';
import { optionsUnder, selectionOf } from '../armies/muster';
import type { Army } from '../armies/records';
import { reviewArmy, statsUnder } from '../armies/review';
import { gameKey } from '../armies/rosters/games';
import { groupsOf } from '../base/groups';
import { nameOf } from '../base/names';
import { quantityOf, type Entry } from '../collection/entry';
import { drained, type Counts } from '../collection/painting';
import { paintedOf, STAGES } from '../collection/stages';
import type { Records } from '../records/records';
import { readSetting } from '../records/settings';
import { ruleSetIn } from '../rules/rule-sets';
import { armyOf } from './projects';
import type { Project } from './records';

/** One game's points are no measure of another's, so they are never added together. */
interface Points {
  game: string;
  all: number;
  left: number;
}

type Price = { game: string; each: number };

/** What a project asks of one entry, or of figures for which there is no entry yet. */
export interface Line {
  key: string;
  name: string;
  entry?: Entry;
  /** The figures in hand, by stage. */
  counts: Counts;
  /** The figures that are not in hand. */
  missing: number;
  /** How many of those each of the army's units lacks, by the unit's id. */
  lacking: Map<string, number>;
  /** What all its figures cost, and those not yet painted. Null where nothing prices them. */
  points: Points | null;
}

export interface Progress {
  figures: number;
  painted: number;
  /** Not yet painted, whether in hand or not. */
  left: number;
  missing: number;
  /** For each game that prices any of its figures. */
  points: Points[];
  /** The figures left that have no points. */
  unpriced: number;
}

/** Where an entry has more figures than the army needs, those furthest along are the army's, as on its own page. */
function linesOfArmy(army: Army, records: Records): Line[] {
  const rules = ruleSetIn(records, army.ruleSet);
  const stages = readSetting(records, STAGES).toSorted((a, b) => Number(a.painted) - Number(b.painted));
  const costs = new Map(reviewArmy(army, rules, records).units.map(({ unit, cost }) => [unit.id, cost]));
  const holdings = holdingsOf(army, rules, records).units;
  const lines = new Map<string, Line>();
  const inHand = new Map<string, number>();

  for (const unit of army.units) {
    const holding = holdings.get(unit.id);
    if (!holding) continue;
    const cost = Math.max(0, costs.get(unit.id) ?? 0);
    const sheet = selectionOf(unit, records, army)?.top.name || holding.name;
    const unlinked = { entry: undefined, needed: holding.unlinked, owned: 0, painted: 0 };
    for (const { entry, needed, owned, painted } of [...holding.shares, unlinked]) {
      if (needed === 0) continue;
      const [key, name] = entry ? [entry.id, nameOf(entry)] : [`unit ${unit.choice?.sheet ?? sheet}`, sheet];
      const line = lines.get(key) ?? {
        key,
        name,
        entry,
        counts: {},
        missing: 0,
        lacking: new Map(),
        points: null,
      };
      lines.set(key, line);
      inHand.set(key, (inHand.get(key) ?? 0) + owned);
      line.missing += needed - owned;
      if (needed > owned) line.lacking.set(unit.id, (line.lacking.get(unit.id) ?? 0) + needed - owned);
      if (cost === 0) continue;
      line.points ??= { game: army.game ?? rules.name, all: 0, left: 0 };
      line.points.all += (cost * needed) / holding.needed;
      line.points.left += (cost * (needed - painted)) / holding.needed;
    }
  }
  return Array.from(lines.values(), ({ entry, ...line }) => ({
    ...line,
    entry,
    counts: entry ? drained(entry.counts, stages, quantityOf(entry) - inHand.get(line.key)!) : {},
  }));
}

/** The armies that its lines and their points come from, its own first. Read them before asking for its lines. */
export function armiesBehind(project: Project, records: Records): Army[] {
  const ids = new Set(project.entryIds);
  const pricing = records
    .all('army')
    .filter(({ units }) => units.some(({ links }) => links?.some(({ entryId }) => ids.has(entryId))));
  const own = armyOf(project, records);
  return own ? [own, ...pricing.filter(({ id }) => id !== own.id)] : pricing;
}

function priceOfProfile({ profiles = {} }: Entry, records: Records): Price | undefined {
  const profile = records.get('profile', Object.values(profiles)[0] ?? '');
  if (!profile) return undefined;
  const rules = ruleSetIn(records, profile.ruleSet);
  const options = optionsUnder(rules, records, null);
  const stats = statsUnder(rules, profile.stats, options);
  const each = rules.profile.assess(stats, options, profile.datasheet).cost;
  return each ? { game: rules.name, each } : undefined;
}

const sizeOf = (line: Line): number => quantityOf(line) + line.missing;

/**
 * Its army's needs, and then its own entries, whole. A figure of those costs what it does in the first army that
 * fields it, or else what its profile does.
 */
export function linesOf(project: Project, records: Records): Line[] {
  const stages = readSetting(records, STAGES);
  const fielded = armiesBehind(project, records).map((army) => linesOfArmy(army, records));
  const lines = new Map((project.armyId ? fielded[0]! : []).map((line) => [line.key, line]));
  const prices = new Map<string, Price>();
  for (const line of fielded.flat())
    if (line.points && !prices.has(line.key))
      prices.set(line.key, { game: line.points.game, each: line.points.all / sizeOf(line) });

  for (const key of project.entryIds) {
    const entry = records.get('entry', key);
    if (!entry || entry.deletedAt || entry.ownership === 'sold') continue;
    const counts = entry.ownership === 'owned' ? entry.counts : {};
    const needed = lines.get(key);
    const figures = Math.max(quantityOf(entry), needed ? sizeOf(needed) : 0);
    const price = prices.get(key) ?? priceOfProfile(entry, records);
    const left = figures - paintedOf({ counts }, stages);
    lines.set(key, {
      key,
      name: nameOf(entry),
      entry,
      counts,
      missing: figures - quantityOf({ counts }),
      lacking: needed?.lacking ?? new Map(),
      points: price ? { game: price.game, all: price.each * figures, left: price.each * left } : null,
    });
  }
  return [...lines.values()];
}

export function progressOf(lines: readonly Line[], records: Records): Progress {
  const stages = readSetting(records, STAGES);
  const sum = (of: (line: Line) => number): number => lines.reduce((total, line) => total + of(line), 0);
  const leftIn = (line: Line): number => sizeOf(line) - paintedOf(line, stages);
  const [figures, left] = [sum(sizeOf), sum(leftIn)];
  const priced = lines.flatMap(({ points }) => points ?? []);
  const points = groupsOf(priced, ({ game }) => gameKey(game)).map((alike) => {
    const total = (key: 'all' | 'left'): number =>
      Math.round(alike.reduce((sum, each) => sum + each[key], 0));
    return { game: alike[0]!.game, all: total('all'), left: total('left') };
  });
  const unpriced = sum((line) => (line.points ? 0 : leftIn(line)));
  const missing = sum((line) => line.missing);
  return { figures, painted: figures - left, left, missing, points, unpriced };
}
