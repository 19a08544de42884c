// Builds the list of game data that a text describes, through the same edits as a player's.
import { attachmentsOf } from '../../../catalogues/attachments';
import {
  addForce,
  addSelection,
  attach,
  choiceIn,
  label,
  paste,
  remove,
  type Added,
} from '../../../catalogues/edits';
import { factionOf } from '../../../catalogues/entries/faction';
import type { GameData } from '../../../catalogues/entries/game-data';
import { evaluate } from '../../../catalogues/evaluate';
import type { List } from '../../../catalogues/list';
import { forcesOnOffer, unitsOnOffer, type UnitOffer } from '../../../catalogues/offers';
import { LIMITS, tooMany } from '../../../files/limits';
import { resolveList } from '../../lists/resolve';
import { inBrief } from '../../rosters/reading/read-roster';
import { byForce, countOf, pointsOf, type ListedUnit, type Setting, type TextList } from '../list';
import { likeness, MOST_OFFERED, OFFERED, wordsOf } from '../names';
import { fit, selectionsIn } from './fit';
import { forceFor } from './settings';
import { wantsOf, type GearDoubt } from './wants';

/** How alike two names must be for one to be the guess for the other, and to need no asking. */
const [GUESSED, CERTAIN] = [0.75, 0.999];

interface UnitMatch {
  unit: ListedUnit;
  /** Where the data has no unit of just that name: those that it might be, the likeliest first. */
  doubts?: { entry: string; name: string }[];
  gearDoubts: GearDoubt[];
  /** Without this, it stays as it was written, beside the list. */
  found?: { id: string; entry: string; name: string; points: number; figures: number; lacking: string[] };
}

export interface Match {
  list: List;
  units: UnitMatch[];
  /** The settings that the data does not have. */
  left: Setting[];
  /** Today's, with what stays as it was written. */
  points: number;
}

/** What the player says that a unit or some wargear is, by the unit's id or the doubt's. It is '' for none of those offered. */
export type Answers = Record<string, string>;

/** A unit on offer, and the force within the army's that offers it, if that is not the army's own. */
type Candidate = UnitOffer & { inner?: { entry: string; name: string } };

function candidatesFor(game: GameData, catalogueId: string, { list, id }: Added): Candidate[] {
  const offersIn = (force: Added): UnitOffer[] =>
    unitsOnOffer(game, force.list, force.id).flatMap(({ units }) => units);
  const within = forcesOnOffer(game, list, catalogueId, id).flatMap((inner) =>
    offersIn(addForce(game, list, { entry: inner.entry, catalogueId, parent: id })).map((offer) => ({
      ...offer,
      inner,
    })),
  );
  return [...offersIn({ list, id }), ...within];
}

type Ranked = { offer: Candidate; score: number }[];

/** Ranks all that is on offer by how like a unit it is. */
function identifier(candidates: Candidate[], faction: string): (unit: ListedUnit) => Ranked {
  // An app may put the faction's name before a unit's, or leave it off.
  const common = new Set(wordsOf(faction));
  const without = (words: string[]): string[] => words.filter((word) => !common.has(word));
  const known = candidates.map((offer) => ({ offer, words: wordsOf(offer.name) }));
  return ({ name, role }) => {
    const [words, heading] = [wordsOf(name), wordsOf(role)];
    const suits = ({ inner }: Candidate): number => (inner ? likeness(heading, wordsOf(inner.name)) : 0.5);
    return known
      .map(({ offer, words: theirs }) => {
        const apart = without(words).length > 0 ? likeness(without(words), without(theirs)) : 0;
        return { offer, score: Math.max(likeness(words, theirs), apart === 1 ? CERTAIN : 0) };
      })
      .sort(
        (a, b) =>
          b.score - a.score ||
          suits(b.offer) - suits(a.offer) ||
          Number(a.offer.hidden) - Number(b.offer.hidden),
      );
  };
}

function withLeaders(game: GameData, given: List, matches: UnitMatch[]): List {
  const ids = new Map(matches.map(({ unit, found }) => [unit.id, found?.id]));
  return matches.reduce((list, { unit, found }) => {
    const led = ids.get(unit.leads ?? '');
    if (!found || !led) return list;
    const way = attachmentsOf(game, list, found.id).find(
      ({ joins, candidates }) => joins && candidates.some(({ id }) => id === led),
    );
    if (way) return attach(game, list, found.id, way.association, [led]);
    found.lacking.push(`Leading ${matches.find((other) => other.unit.id === unit.leads)!.unit.name}`);
    return list;
  }, given);
}

interface Mustering {
  id: string;
  catalogueId: string;
  rank: (unit: ListedUnit) => Ranked;
}

/** A list with each of the text's forces and their settings, and no units. */
function forcesFor(
  text: TextList,
  game: GameData,
  catalogueIds: string[],
): { bare: List; forces: Mustering[]; left: Setting[] } {
  let first: Added | undefined;
  const made = byForce(text).map((own, at) => {
    const { force, left } = forceFor(game, catalogueIds[at]!, own, first);
    first = { id: first?.id ?? force.id, list: force.list };
    return { id: force.id, catalogueId: catalogueIds[at]!, left };
  });
  const bare = first!.list;
  const forces = made.map(({ id, catalogueId }) => {
    const { name } = factionOf(game, catalogueId).source.catalogue;
    return { id, catalogueId, rank: identifier(candidatesFor(game, catalogueId, { list: bare, id }), name) };
  });
  return { bare, forces, left: made.flatMap(({ left }) => left) };
}

/**
 * There is one of `catalogueIds` for each force. `pause` is awaited before each unit, so that a window can draw
 * meanwhile, or give up by throwing.
 */
export async function matchList(
  text: TextList,
  game: GameData,
  catalogueIds: string[],
  answers: Answers = {},
  pause?: () => Promise<void>,
): Promise<Match> {
  if (text.units.length > LIMITS.matchedUnits)
    throw tooMany('units to match with game data', LIMITS.matchedUnits, 'Import it without the data.');
  const { bare, forces, left } = forcesFor(text, game, catalogueIds);
  const regiments = new Map<string, string>();
  const matches: UnitMatch[] = [];
  let list = bare;
  for (const unit of text.units) {
    await pause?.();
    const { id, catalogueId, rank } = forces[unit.force ?? 0]!;
    const [root, ranked] = [{ list: bare, id }, rank(unit)];
    const isCertain = (ranked[0]?.score ?? 0) >= CERTAIN;
    const likely = new Map(
      ranked.filter(({ score }) => score >= OFFERED).map(({ offer }) => [offer.entry, offer.name]),
    );
    const doubts = isCertain
      ? undefined
      : [...likely].slice(0, MOST_OFFERED).map(([entry, name]) => ({ entry, name }));
    const answer = answers[unit.id];
    const offer = ranked.find(({ offer, score }) =>
      answer === undefined ? score >= GUESSED : offer.entry === answer,
    )?.offer;
    if (!offer) {
      matches.push({ unit, doubts, gearDoubts: [] });
      continue;
    }
    const inner = offer.inner && { entry: offer.inner.entry, catalogueId, parent: root.id };
    // It is fitted in a list of its own, since every edit takes as long as its list is.
    const apart = inner ? addForce(game, root.list, inner) : root;
    const fresh = addSelection(game, apart.list, apart.id, offer.entry);
    const option = factionOf(game, catalogueId).roots.entries.get(offer.entry)!;
    const wants = wantsOf(unit, option, answers);
    const { list: fitted, lacking } = fit(game, fresh, option, wants);
    const named = label(game, fitted, fresh.id, {
      customName: unit.customName,
      notes: unit.notes.join('\n'),
    });
    // A lore that brings models is written as a unit, and the force came with an empty one.
    const blank =
      offer.type === 'upgrade' &&
      offer.full &&
      choiceIn(game, list, root.id).choices?.find(
        ({ id, entry }) => entry === offer.entry && !matches.some(({ found }) => found?.id === id),
      );
    if (blank) list = remove(game, list, blank.id);
    const regiment = `${root.id} ${inner?.entry} ${unit.role}`;
    if (inner && !regiments.has(regiment)) {
      const added = addForce(game, list, inner);
      regiments.set(regiment, added.id);
      ({ list } = added);
    }
    const added = paste(game, list, regiments.get(regiment) ?? root.id, choiceIn(game, named, fresh.id));
    ({ list } = added);
    matches.push({
      unit,
      doubts,
      gearDoubts: wants.doubts,
      found: { id: added.id, entry: offer.entry, name: offer.name, points: 0, figures: 0, lacking },
    });
  }
  list = withLeaders(game, list, matches);
  const { points, tops, tree } = resolveList(game, list);
  const totals = new Map(
    selectionsIn(evaluate(game, list).forces).map(({ id, total }) => [id, total[points?.id ?? ''] ?? 0]),
  );
  for (const { found } of matches) {
    const top = found && tops.get(found.id);
    if (found)
      Object.assign(found, {
        points: totals.get(found.id),
        figures: top ? countOf(inBrief(top, tree).members) : 0,
      });
  }
  const kept = matches.flatMap(({ unit, found }) => (found ? [] : unit));
  return { list, units: matches, left, points: (points?.total ?? 0) + pointsOf([...kept, ...left]) };
}

/** A sentence for each thing that is not as the text has it. */
export function differencesIn({ units, left }: Match): string[] {
  return [
    ...units.flatMap(({ unit, doubts, gearDoubts, found }) => {
      const [{ name, points }, figures] = [unit, countOf(unit.models)];
      if (!found) return `${name} is not in the data.`;
      return [
        doubts && `${name} is taken to be ${found.name}.`,
        figures > 1 &&
          figures !== found.figures &&
          `${name} has ${figures} figures in the text, and ${found.figures} by the data.`,
        ...gearDoubts.map((doubt) => {
          const taken = doubt.offers.find(({ key }) => key === doubt.taken);
          return taken && `${name}: ${doubt.name} is taken to be ${taken.name}.`;
        }),
        found.lacking.length > 0 && `${name} could not be given ${found.lacking.join(', ')}.`,
        points !== null &&
          points !== found.points &&
          `${name} cost ${points} in the text, and costs ${found.points} today.`,
      ].filter((sentence) => typeof sentence === 'string');
    }),
    ...left.map(({ name }) => `"${name}" is not in the data.`),
  ];
}

/** The names of what is part of the army, and is not in the list that was made of it. */
export function missingFrom({ units, left }: Match): string[] {
  const names = units.flatMap(({ unit, found }) => found?.lacking ?? unit.name);
  return [...new Set([...names, ...left.flatMap(({ name, points }) => (points ? name : []))])];
}
