// Gives a list the shape of a roster, so that it is frozen, linked, printed and played as one.
import { InputError } from '../../base/input-error';
import { groupsOf } from '../../base/groups';
import { showNumber } from '../../base/locale';
import { quote } from '../../base/words';
import { draftOf, type RosterDraft } from '../rosters/reading/read-roster';
import type { GivenSelection, Holder, Roster } from '../rosters/reading/roster';
import { byForce, countOf, sumOf, type Gear, type ListedUnit, type TextList } from './list';
import { isOwb, readOwb } from './reading/owb';
import { readText } from './reading/read-text';

export interface ReadList {
  list: TextList;
  draft: RosterDraft;
}

const POINTS = 'pts';

const holderOf = (name: string, points: number | null = null): Holder => ({
  ...{ name, notes: '', profiles: [], rules: [] },
  costs: new Map(points === null ? [] : [[POINTS, points]]),
});

function selectionOf(
  type: string,
  { name, count, profile }: Gear,
  more: Partial<GivenSelection> = {},
): GivenSelection {
  return {
    ...holderOf(name),
    ...{ id: '', entryId: '', customName: '', role: '', categories: [], selections: [] },
    ...{ type, number: count, profiles: profile ? [profile] : [], ...more },
  };
}

const upgradesOf = (gear: Gear[]): GivenSelection[] => gear.map((each) => selectionOf('upgrade', each));

/** `ids` go by a unit's name and not by its place, so that a newer copy of the list finds it again. */
function topOf(unit: ListedUnit, ids: Map<string, string>): GivenSelection {
  const { id, name, customName, role, points, models, gear, rules, notes, leads } = unit;
  return selectionOf(
    'unit',
    { name, count: 1 },
    {
      ...{ ...holderOf(name, points), customName, role, notes: notes.join('\n') },
      id: ids.get(id),
      ...(leads && { leads: ids.get(leads) }),
      rules: rules.map((name) => ({ name, text: '' })),
      selections: [
        ...models.map((model) =>
          selectionOf('model', { ...model, count: model.count || 1 }, { selections: upgradesOf(model.gear) }),
        ),
        ...upgradesOf(gear),
      ],
    },
  );
}

function rosterOf(list: TextList): Roster {
  const notes = [
    ...list.notes,
    ...list.errors.map((error) => `Marked as illegal: ${error}`),
    ...list.unread.map(({ text }) => text),
  ];
  const ids = new Map(
    groupsOf(list.units, ({ name }) => name).flatMap((same) =>
      same.map(({ id, name }, at) => [id, `${name} ${at + 1}`]),
    ),
  );
  const forces = byForce(list).map(({ name, faction, settings, units }, at) => ({
    ...holderOf(at > 0 ? name : faction ? '' : 'Army'),
    catalogue: faction,
    depth: 0,
    selections: [
      ...settings.map(({ name, points }) =>
        selectionOf('upgrade', { name, count: 1 }, holderOf(name, points)),
      ),
      ...units.map((unit) => topOf(unit, ids)),
    ],
  }));
  return {
    ...holderOf(list.name, list.points),
    ...{ id: '', system: list.game, notes: notes.join('\n') },
    currencies: new Map([[POINTS, POINTS]]),
    limits: new Map(list.limit ? [[POINTS, list.limit]] : []),
    forces,
  };
}

/** What a reader of the list should know, but for the lines that were not understood. */
export function doubtsAbout(list: TextList): string[] {
  const { points, units, errors } = list;
  const sum = sumOf(list);
  const isSized = units.some(({ models }) => countOf(models) > 1);
  const lacksSizes = !isSized && units.some(({ role }) => /regiment/i.test(role));
  return [
    ...(points !== null && Math.abs(points - sum) >= 0.01
      ? [
          `The list states ${showNumber(points)} points, but its parts add up to ${showNumber(sum)}. Part of it may be missing.`,
        ]
      : []),
    ...errors.map((error) => `The list is marked as illegal: ${error}`),
    ...(lacksSizes
      ? ["The list gives no sizes, so without its game's data each unit is taken for one figure."]
      : []),
  ];
}

const unreadIn = ({ unread }: TextList): string[] =>
  unread.map(({ line, text }) => `Line ${line} was not understood: ${quote(text)}.`);

function frozen(given: TextList, text: string, ending: 'txt' | 'owb'): ReadList {
  if (given.units.length === 0)
    throw new InputError(
      'No unit was found in it. In an army list as text, each needs a line with its cost, as in "10x Wardens (180 pts)".',
    );
  const list = { ...given, name: given.name || given.faction.split(' - ').at(-1) || 'Army list' };
  const draft = draftOf(rosterOf(list), { ending, bytes: new TextEncoder().encode(text) });
  return { list, draft: { ...draft, warnings: [...doubtsAbout(list), ...unreadIn(list)] } };
}

/** Reads text that is known to be a list. */
export function readList(text: string): ReadList {
  return isOwb(text) ? frozen(readOwb(text), text, 'owb') : frozen(readText(text), text, 'txt');
}
