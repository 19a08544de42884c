// What any army says as text.
import { asStored, showValue } from '../../../base/fields';
import { groupsOf } from '../../../base/groups';
import { nameOf } from '../../../base/names';
import type { Member } from '../../../engine/setup';
import type { Records } from '../../../records/records';
import { ANY_GAME_ID } from '../../../rules/games';
import type { RuleSet } from '../../../rules/rule-set';
import { departures } from '../../house-rules';
import { optionsUnder, profileOf, selectionOf } from '../../muster';
import type { Army, ArmyMember, ArmyUnit } from '../../records';
import { reviewArmy, type UnitReview } from '../../review';
import { linesIn, ownedBy, type ModelLine } from '../../rosters/reading/lines';
import { flatten, type Selection } from '../../rosters/reading/tree';
import { valuesInWords } from '../../value-words';
import {
  countOf,
  emptyList,
  inForce,
  merged,
  tidied,
  unitOf,
  type Gear,
  type ListedUnit,
  type Model,
  type Setting,
  type TextList,
} from '../list';
import { itemsIn } from '../marks';
import { keyOf } from '../names';
import { forcesOf } from './forces';

const linesOf = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);
const named = (words: string): Gear[] => itemsIn(words).map((name) => ({ name, count: 1 }));

/** Data often wraps a weapon in an entry of the same name. */
function gearOf(selections: Selection[], isShown: (each: Selection) => boolean): Gear[] {
  const echoes = new Set(
    selections.flatMap(({ name, selections }) =>
      selections.filter((inner) => keyOf(inner.name) === keyOf(name)),
    ),
  );
  return selections
    .filter((each) => each.number > 0 && each.name && !echoes.has(each) && isShown(each))
    .map(({ name, number }) => ({ name, count: number }));
}

function modelsOf(
  line: ModelLine,
  { count, own }: ArmyMember,
  isShown: (each: Selection) => boolean,
): Model[] {
  const models = line.figures.map(({ name, count, selection, owned }) => ({
    name: own?.name ?? name,
    count,
    gear: gearOf(
      owned.filter((each) => each !== selection),
      isShown,
    ),
  }));
  if (count === line.count) return models;
  // What every model had, they all still have.
  const gear = merged(models.flatMap(({ gear }) => gear)).map((each) => ({
    ...each,
    count: each.count % line.count === 0 ? (each.count / line.count) * count : Math.min(each.count, count),
  }));
  return [{ name: own?.name ?? line.name, count, gear }];
}

/** A roster may hold seven like models as seven selections. */
function together(models: Model[]): Model[] {
  const kindOf = ({ name, count, gear }: Model): string =>
    JSON.stringify([
      name,
      ...merged(gear)
        .map((each) => `${each.count / count} ${each.name}`)
        .sort(),
    ]);
  return groupsOf(models, kindOf).map((same) => ({
    name: same[0]!.name,
    count: countOf(same),
    gear: merged(same.flatMap(({ gear }) => gear)),
  }));
}

function settingOf({ name, selections }: Selection, points = 0): Setting {
  const chosen = selections.map((inner) => inner.name).join(', ');
  return { name: chosen ? `${name}: ${chosen}` : name, points };
}

function settingsOf(top: Selection | undefined, { unit, cost }: UnitReview): Setting[] {
  const points = cost ?? 0;
  if (top?.type !== 'force') return [top ? settingOf(top, points) : { name: nameOf(unit), points }];
  return [
    ...(points ? [{ name: `Force: ${top.name}`, points }] : []),
    // These only tidy the builder's menus.
    ...top.selections.filter(({ name }) => !/^show\/hide/i.test(name)).map((each) => settingOf(each)),
  ];
}

/** The army must have been read. Each unit of the list has the id of the army's own. */
export function listOfArmy(
  army: Army,
  rules: RuleSet,
  records: Records,
  shownIn: (unit: ArmyUnit) => (each: Selection) => boolean = () => () => true,
): TextList & { illegal: ReadonlySet<string> } {
  const review = reviewArmy(army, rules, records);
  const options = optionsUnder(rules, records, army.houseRulesId);
  const byId = new Map(army.units.map((unit) => [unit.id, unit]));
  const topOf = ({ unit }: UnitReview): Selection | undefined =>
    selectionOf(byId.get(unit.id)!, records, army)?.top;
  const { first, others: otherForces, placeOf } = forcesOf(army);

  function written({ name, count, stats, datasheet }: Member): Model {
    const gear = [
      ...named(valuesInWords(rules.profile.fields(options, stats, datasheet), stats, asStored)),
      ...(datasheet?.equipment ?? []).flatMap(named),
    ].map((each) => ({ ...each, count }));
    const weapons = (datasheet?.weapons ?? []).map((weapon) => ({
      name: weapon.name,
      count: weapon.count ?? count,
    }));
    return { name: nameOf({ name }), count, gear: [...gear, ...weapons] };
  }

  function listed(reviewed: UnitReview): ListedUnit {
    const { unit, cost } = reviewed;
    const [stored, top] = [byId.get(unit.id)!, topOf(reviewed)];
    const [lines, isShown] = [top ? linesIn(top) : [], shownIn(stored)];
    const members = new Map(stored.members.map((member) => [member.profileId, member]));
    const models = unit.members.flatMap((member) => {
      const own = members.get(member.profileId)!;
      const line = lines.find(({ key }) => key === own.origin?.key);
      return member.count === 0 ? [] : line ? modelsOf(line, own, isShown) : written(member);
    });
    const owned = new Set([top, ...lines.flatMap(ownedBy)]);
    const name = top?.name || nameOf(unit);
    return tidied(
      unitOf(unit.id, name, {
        customName: nameOf(unit) === name ? '' : unit.name,
        role: placeOf(stored).regiment ?? top?.role ?? '',
        ...inForce(placeOf(stored).force),
        points: cost,
        models: models.length > 0 ? together(models) : [{ name, count: 0, gear: [] }],
        gear: [
          ...gearOf(top ? flatten(top).filter((each) => !owned.has(each)) : [], isShown),
          ...named(valuesInWords(rules.army.unitTraits?.(options, unit) ?? [], unit.traits, asStored)),
        ],
        notes: [top?.notes, ...stored.members.map((member) => profileOf(member, records)?.notes)].flatMap(
          linesOf,
        ),
        ...(unit.leads && { leads: unit.leads }),
      }),
    );
  }

  const house = records.get('houseRules', army.houseRulesId ?? '');
  const changes = departures(rules, house).map(
    (option) => `${option.label} = ${showValue(option, options[option.id], asStored)}`,
  );
  // The limit has a line of its own.
  const traits = (rules.army.traits?.(options) ?? []).filter(({ id }) => army.traits[id] !== review.budget);
  const others = [
    ...itemsIn(valuesInWords(traits, army.traits, asStored)),
    ...(house
      ? [`House rules: ${nameOf(house)}${changes.length > 0 ? ` (${changes.join('; ')})` : ''}`]
      : []),
  ];
  const settings = review.armyRules.flatMap((each) =>
    settingsOf(topOf(each), each).map((one) => ({
      ...one,
      ...inForce(placeOf(byId.get(each.unit.id)!).force),
    })),
  );
  const isNamed = settings.some(({ name, force }) => !force && name === `Force: ${first}`);
  return {
    ...emptyList(),
    name: nameOf(army),
    game: army.game || (rules.id === ANY_GAME_ID ? '' : rules.name),
    faction: army.list?.choices.forces[0]?.catalogue.name ?? army.faction ?? '',
    others: otherForces,
    points: review.cost,
    limit: review.budget || null,
    settings: [
      ...(first && !isNamed ? [{ name: `Force: ${first}`, points: 0 }] : []),
      ...settings,
      ...others.map((name) => ({ name, points: 0 })),
    ],
    units: review.units.map(listed),
    errors: review.findings.flatMap(({ level, text }) => (level === 'illegal' ? text : [])),
    notes: linesOf(army.notes),
    illegal: new Set(review.units.flatMap(({ unit, illegal }) => (illegal ? unit.id : []))),
  };
}
