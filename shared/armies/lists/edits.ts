import { freeName, nameOf } from '../../base/names';
import type { GameData } from '../../catalogues/entries/game-data';
import type { Edition } from '../../catalogues/library/records';
import type { List } from '../../catalogues/list';
import type { Change, Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { Army, ArmyMember, ArmyUnit } from '../records';
import { ruleSetForGame } from '../rosters/games';
import { matchMembers } from '../rosters/match';
import { factionOf } from '../rosters/origin';
import { inBrief } from '../rosters/reading/read-roster';
import { dealLinks, sheetKey } from './figures';
import { listOf, resolveList, unitFor } from './resolve';
import { sized } from './size';

/**
 * An army with this list, and a unit for each of its top-level selections. A unit that it had keeps its id, links and
 * corrections. Units that are not from the list come last.
 */
export function withList(
  army: Army,
  dataId: string,
  game: GameData,
  choices: List,
  library: Records & Stamps,
): Army {
  const old = listOf(army, library);
  const { tree, tops, gone, evaluation, points } = resolveList(game, choices);
  const units = [...tops].map(([id, top]): ArmyUnit => {
    const [earlier, brief] = [unitFor(army, id), inBrief(top, tree)];
    // Nothing is known of it now, so it keeps its figures until it is removed or the data has it again.
    if (earlier && gone.has(id)) return { ...earlier, name: brief.name };
    const before = matchMembers(brief, earlier, [old?.tops.get(id), top]);
    const lines = brief.members.map((line, at): ArmyMember => {
      const member = before[at];
      // A corrected count stands until the list changes that number.
      const paidFor = member?.origin!.count === line.count ? member.origin.paidFor : undefined;
      return {
        ...(member ?? { profileId: library.newId() }),
        count: paidFor ?? line.count,
        origin: { ...line, ...(paidFor !== undefined && { paidFor }) },
      };
    });
    return {
      ...(earlier ?? { id: library.newId(), traits: {} }),
      name: brief.name,
      members: [...lines, ...(earlier?.members.filter(({ origin }) => !origin) ?? [])],
      choice: { id, sheet: sheetKey(game.system.id, top.entryId) },
      setting: brief.setting || undefined,
    };
  });
  const errors = evaluation.problems.filter(({ severity }) => severity === 'error').length;
  return {
    ...army,
    traits: { ...army.traits, points: Math.floor(points?.limit ?? 0) },
    units: dealLinks([...units, ...army.units.filter(({ choice }) => !choice)], army.units, library),
    list: { dataId, choices, points: points?.total ?? null, errors },
  };
}

/** Any edit of an army's list, as one change. `game` holds every faction that the new list draws on. */
export function editList(
  army: Army,
  game: GameData,
  choices: List,
  label: string,
  library: Records & Stamps,
): Change {
  return { label, put: [withList(army, army.list!.dataId, game, choices, library)], remove: [] };
}

/** 0 is no limit. */
export function setPointsLimit(army: Army, game: GameData, limit: number, library: Records & Stamps): Change {
  const limited = sized(game, army.list!.choices, limit);
  return editList(army, game, limited, `Change the points limit of ${nameOf(army)}`, library);
}

interface NewList extends Pick<Army, 'name' | 'colour'> {
  edition: Edition;
  game: GameData;
  choices: List;
}

export function newListArmy(
  { name, colour, edition, game, choices }: NewList,
  library: Records & Stamps,
): Making {
  const forces = choices.forces.map(({ name, catalogue }) => ({ name, catalogue: catalogue.name, depth: 0 }));
  const empty: Army = {
    kind: 'army',
    id: library.newId(),
    ruleSet: ruleSetForGame(game.system.name, library),
    name: freeName(name, library.all('army')),
    colour,
    houseRulesId: null,
    traits: {},
    units: [],
    notes: '',
    game: game.system.name,
    faction: factionOf({ forces }),
  };
  const army = withList(empty, edition.id, game, choices, library);
  return { id: army.id, change: { label: `Add ${nameOf(army)}`, put: [army], remove: [] } };
}
