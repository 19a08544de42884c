import { groupsOf } from '../../../base/groups';
import { LIMITS } from '../../../files/limits';
import { figuresIn, type Figure } from './figures';
import { flatten, type RosterProfile, type Selection } from './tree';

/** The figures of a unit that share a stat line. */
export interface ModelLine {
  /** Where its first figure comes among all the unit's selections, parents first. */
  key: number;
  name: string;
  /** A guess. */
  count: number;
  statLine: RosterProfile | undefined;
  /** Each with the selections that are its alone: itself, and what it carries or rides. */
  figures: (Figure & { owned: Selection[] })[];
}

const known = new WeakMap<Selection, ModelLine[]>();

/** A line for each stat line that a unit's figures have, or none for a setting. */
export function linesIn(top: Selection): ModelLine[] {
  if (!known.has(top)) known.set(top, findLines(top));
  return known.get(top)!;
}

function findLines(top: Selection): ModelLine[] {
  const figures = figuresIn(top);
  const all = flatten(top);
  const holding = new Set(figures.map(({ selection }) => selection));
  const groups = new Set(figures.flatMap(({ group }) => group ?? []));
  // All that is in a group is the figures' own if they are the only ones there, as the spears beside "6 Warriors" are.
  const unshared = new Set(
    [...groups].filter((group) => flatten(group).filter((each) => holding.has(each)).length === 1),
  );
  const scopeOf = ({ selection, group }: Figure): Selection[] =>
    flatten(group && unshared.has(group) ? group : selection);
  // A figure inside another comes after it, and so takes its own from it.
  const owners = new Map(figures.flatMap((figure) => scopeOf(figure).map((each) => [each, figure] as const)));
  return groupsOf(figures, ({ line, name }) => JSON.stringify(line ?? name)).map((group) => {
    const { name, line, selection } = group[0]!;
    const count = Math.min(
      LIMITS.rosterFigures,
      group.reduce((sum, each) => sum + each.count, 0),
    );
    // "Trooper with a rifle" says no more of them all than their stat line's "Trooper" does.
    const apt =
      group.every((each) => each.name === name) && (count === 1 || !line || name.length <= line.name.length);
    return {
      key: all.indexOf(selection),
      name: apt ? name : line!.name,
      count,
      statLine: line,
      figures: group.map((figure) => ({
        ...figure,
        owned: scopeOf(figure).filter((each) => owners.get(each) === figure),
      })),
    };
  });
}

export const ownedBy = ({ figures }: ModelLine): Selection[] => figures.flatMap(({ owned }) => owned);
