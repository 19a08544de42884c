import { LIMITS, REMEDIES, tooMany } from '../../../files/limits';
import { totalOf } from '../../currencies';
import type { Pricing } from './costs';
import { described } from './datasheets';
import { linesIn } from './lines';
import type { GivenSelection, Roster, RosterForce } from './roster';
import { flatten, type RosterTree, type Selection } from './tree';

/** A setting with this many rules and profiles would swamp its force's card. */
const OWN_CARD = 3;

const sizeOf = (parts: Selection[]): number =>
  parts.reduce((sum, { profiles, rules }) => sum + profiles.length + rules.length, 0);

/** Refuses top-level selections that are past a limit. The quickest checks come first. */
export function checkSelections(tops: readonly Selection[]): void {
  if (tops.length > LIMITS.rosterUnits) throw tooMany('units', LIMITS.rosterUnits, REMEDIES.smaller);
  if (tops.map(flatten).some((parts) => parts.length + sizeOf(parts) > LIMITS.rosterUnitParts)) {
    throw tooMany('choices, profiles and rules in one unit', LIMITS.rosterUnitParts, REMEDIES.rosterUnit);
  }
  if (tops.some((top) => linesIn(top).length > LIMITS.rosterKinds))
    throw tooMany('stat lines in one unit', LIMITS.rosterKinds, REMEDIES.rosterUnit);
}

/** What belongs to a force and to no unit: its rules, and settings such as the size of the game. */
function forceCard(
  force: RosterForce,
  above: Roster | undefined,
  settings: Selection[],
  pricing: Pricing,
): Selection {
  return {
    id: '',
    entryId: 'force',
    name: force.name || force.catalogue,
    customName: '',
    notes: force.notes,
    type: 'force',
    number: 1,
    role: force.catalogue,
    categories: [],
    costs: pricing.ofForce(force),
    profiles: [...force.profiles, ...(above?.profiles ?? [])],
    rules: [...force.rules, ...(above?.rules ?? [])],
    selections: settings,
  };
}

interface Freezing {
  /** The units that have been priced in the same way before. It is added to. */
  known?: WeakMap<GivenSelection, Selection>;
  /** The ids of those that stay off their force's card, however little they say. */
  apart?: ReadonlySet<string>;
}

/** Each force's card, if it says something new, and then its units in the file's order. `forces` says whose each is. */
export function freeze(
  roster: Roster,
  pricing: Pricing,
  { known = new WeakMap(), apart }: Freezing = {},
): { tree: RosterTree; forces: number[] } {
  const { currencies } = pricing;
  const priced = (given: GivenSelection): Selection => ({
    ...given,
    costs: pricing.own(given),
    selections: given.selections.map(priced),
  });
  const byForce = roster.forces.map(({ selections }) =>
    selections.map((top) => known.get(top) ?? known.set(top, priced(top)).get(top)!),
  );
  checkSelections(byForce.flat());
  const hasPoints = (parts: Selection[]): boolean =>
    totalOf(parts.flatMap(({ costs }) => costs)).some(
      ({ name, value }) => name === currencies[0] && value !== 0,
    );
  const standsAlone = (top: Selection): boolean =>
    !!apart?.has(top.id) ||
    linesIn(top).length > 0 ||
    sizeOf(flatten(top)) >= OWN_CARD ||
    hasPoints(flatten(top));

  const said = new Set<string>();
  const empty = byForce.every((tops) => tops.length === 0);
  let lastCard: Selection | undefined;
  const kept = roster.forces.map((force, place) => {
    const units = byForce[place]!.filter(standsAlone);
    const settings = byForce[place]!.filter((top) => !standsAlone(top));
    const card = forceCard(force, place === 0 ? roster : undefined, settings, pricing);
    const { lines, weapons, abilities } = described(card).common;
    const before = said.size;
    for (const part of [...lines, ...weapons, ...abilities]) said.add(JSON.stringify(part));
    const silent = said.size === before && settings.length === 0 && !hasPoints([card]) && !empty;
    if (!silent || (!lastCard && card.costs.length > 0)) return [(lastCard = card), ...units];
    // A card with nothing on it but a count of detachments is not worth printing, but the totals need its costs.
    lastCard?.costs.push(...card.costs);
    return units;
  });
  return {
    tree: { currencies, selections: kept.flat() },
    forces: kept.flatMap((tops, place) => tops.map(() => place)),
  };
}
