import { inside } from '../entries/entry';
import { factionOf } from '../entries/faction';
import type { GameData } from '../entries/game-data';
import {
  blankOption,
  forcesInside,
  keyUnder,
  menuOf,
  optionIn,
  type Menu,
  type Option,
} from '../entries/option';
import { itemsOf, numberOf, textOf, type Written } from '../files/written';
import type { Choice, ForceChoice, Labels, List } from '../list';
import { JOINS_BY_TEXT } from '../working/associations';
import { attachmentsIn, type Attached } from './attached';

/** Which game a roster is for, and which catalogues its forces are drawn from. */
export function needsOf(roster: Written): { gameId: string; gameName: string; catalogueIds: string[] } {
  const ids = (parent: Written): string[] =>
    itemsOf(parent.forces).flatMap((force) => [textOf(force.catalogueId), ...ids(force)]);
  const [gameId, gameName] = [textOf(roster.gameSystemId), textOf(roster.gameSystemName)];
  return { gameId, gameName, catalogueIds: [...new Set(ids(roster))] };
}

function labelsOf(written: Written): Labels {
  const [customName, notes] = [textOf(written.customName).trim(), textOf(written.customNotes).trim()];
  return { ...(customName && { customName }), ...(notes && { notes }) };
}

/** BattleScribe and New Recruit differ over some of the links in a path, so the nearest is taken. */
function optionFor(written: Written, menu: Menu, parent?: Option): Option {
  const path = textOf(written.entryId);
  const key = parent ? keyUnder(parent, path) : path;
  return optionIn(menu, key) ?? blankOption('entry', key, textOf(written.name), parent);
}

/** A leader stays with its unit, even by an association that this data lacks. */
function associationFor({ association, joins }: Attached, { entry }: Option): string | undefined {
  const ids = association.split('::');
  const declared = inside(entry, 'association').filter(({ part }) => part.reach);
  const found =
    declared.find(({ id, linkIds }) => [id, ...linkIds].some((each) => ids.includes(each))) ??
    declared.find(({ part }) => joins && part.reach!.joins);
  return found?.id ?? (joins ? JOINS_BY_TEXT : undefined);
}

/**
 * The choices of a roster, as `readDocument` gives it. Its own costs are never read. Selections keep their ids, and
 * those that the data does not have are kept too: `evaluate` names them.
 */
export function listFromRoster(game: GameData, roster: Written): List {
  const choices = new Map<string, { choice: Choice; option: Option }>();
  let made = 0;
  function named(written: Written, option: Option): Choice {
    let id = textOf(written.id);
    while (!id || choices.has(id)) id = `r${choices.size}-${id}`;
    made = Math.max(made, Number(/^s(\d{1,9})$/.exec(id)?.[1] ?? 0));
    const choice = { id, entry: option.key, name: textOf(written.name), ...labelsOf(written) };
    choices.set(id, { choice, option });
    return choice;
  }
  function selectionsOf(
    written: Written,
    menu: Menu,
    parent: Option | undefined,
    parents: number,
  ): Pick<Choice, 'choices'> {
    const found = itemsOf(written.selections).flatMap((inner) => {
      const number = numberOf(inner.number) ?? 1;
      if (number <= 0) return [];
      const option = optionFor(inner, menu, parent);
      const choice = named(inner, option);
      if (number !== parents) choice.amount = number / parents;
      return Object.assign(choice, selectionsOf(inner, menuOf(option), option, number));
    });
    return found.length > 0 ? { choices: found } : {};
  }
  function forceOf(written: Written, parent?: Option): ForceChoice {
    const catalogue = { id: textOf(written.catalogueId), name: textOf(written.catalogueName) };
    const faction = factionOf(game, catalogue.id);
    const option = optionFor(written, parent ? forcesInside(parent) : faction.forces);
    const force: ForceChoice = {
      ...named(written, option),
      catalogue,
      ...selectionsOf(written, faction.roots, undefined, 1),
    };
    const roles = itemsOf(written.categories)
      .map((role) => [textOf(role.entryId), labelsOf(role)] as const)
      .filter(([, labels]) => labels.customName || labels.notes);
    if (roles.length > 0) force.roles = Object.fromEntries(roles);
    const forces = itemsOf(written.forces).map((inner) => forceOf(inner, option));
    return forces.length > 0 ? { ...force, forces } : force;
  }

  const forces = itemsOf(roster.forces).map((force) => forceOf(force));
  for (const attached of attachmentsIn(roster)) {
    const leader = choices.get(attached.from);
    const association =
      leader && choices.has(attached.to) ? associationFor(attached, leader.option) : undefined;
    if (association !== undefined) (leader!.choice.attached ??= []).push({ association, to: attached.to });
  }
  const { currencies } = factionOf(game, forces[0]?.catalogue.id ?? '');
  const limits = itemsOf(roster.costLimits).flatMap(({ typeId, name, value }) => {
    // New Recruit may give a limit an id of its own, and the right name.
    const currency =
      currencies.find(({ id }) => id === typeId) ??
      currencies.find((one) => one.name.trim() === textOf(name).trim());
    const limit = numberOf(value) ?? -1;
    return currency && limit >= 0 ? [[currency.id, limit] as const] : [];
  });
  return { limits: Object.fromEntries(limits), forces, made };
}
