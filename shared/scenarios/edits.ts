import { inventionsBehind } from '../armies/inventions';
import { freeName, nameOf } from '../base/names';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { SIDE_COLOURS } from '../rules/line-up';
import type { Playable } from '../rules/rule-set';
import { playable, ruleSetIn } from '../rules/rule-sets';
import { piece, SMALL_TABLE } from '../table/layouts/pieces';
import type { Board } from '../table/terrain';
import { zoneNames } from '../table/zones';
import { MOST, scenarioSchema, type Scenario } from './scenario';

/** The library's rule set or, if it lacks it, the copy that came in the scenario's file. */
export function rulesOf({ ruleSet, definition }: Scenario, records: Records): Playable {
  const carried = definition && !records.get('ruleSet', ruleSet);
  return playable(carried ? records.games.from(ruleSet, definition) : ruleSetIn(records, ruleSet));
}

/** With a copy of the user's own troop types that its units have, so that it outlasts them and can be sent. */
export function withItsInventions<Edited extends Scenario>(scenario: Edited, records: Records): Edited {
  const stats = [...scenario.sides, ...scenario.arrivals]
    .flatMap(({ units }) => units)
    .flatMap(({ members }) => members.map(({ stats }) => stats));
  const inventions = inventionsBehind(rulesOf(scenario, records), stats, records, scenario.inventions);
  return { ...scenario, inventions: Object.keys(inventions).length > 0 ? inventions : undefined };
}

/** As it goes in a file, with the rules and the troop types that it needs if they are home-made. */
export function forSharing(scenario: Scenario, records: Records): Scenario {
  const own = records.get('ruleSet', scenario.ruleSet) && rulesOf(scenario, records).definition;
  return withItsInventions(own ? { ...scenario, definition: own } : scenario, records);
}

/** An empty table, with a zone for each side to deploy in. */
export function blankScenario(rules: Playable): Scenario {
  const { width, depth } = rules.army.shape === 'units' ? { width: 72, depth: 48 } : SMALL_TABLE;
  const strip = depth / 8;
  const terrain = [depth - strip / 2, strip / 2].map((y, side) => ({
    ...piece('zone', width / 2, y, width, strip),
    name: side === 0 ? 'South edge' : 'North edge',
    side,
  }));
  const sides = ['Red', 'Blue'].map((name, side) => ({ name, colour: SIDE_COLOURS[side] }));
  return scenarioSchema.parse({
    name: 'New scenario',
    ruleSet: rules.id,
    map: { width, depth, terrain },
    sides,
  });
}

/** Adds a copy, to be changed, under a name that none of the `others` has. */
export function addScenario(scenario: Scenario, others: readonly Scenario[], { newId }: Stamps): Making {
  const name = freeName(scenario.name.slice(0, MOST.name - ' (9999)'.length), others);
  const record = { ...scenarioSchema.parse(scenario), name, kind: 'scenario', id: newId() } as const;
  return { id: record.id, change: { label: `Add ${nameOf(record)}`, put: [record], remove: [] } };
}

/** With another map. Objectives and arrivals follow a zone that has been renamed. */
export function withMap<Edited extends Scenario>(scenario: Edited, map: Board): Edited {
  const names = zoneNames(map);
  const renamed = (zone: string): string => {
    if (zone === '' || names.includes(zone) || map.terrain.length !== scenario.map.terrain.length)
      return zone;
    const now =
      map.terrain[scenario.map.terrain.findIndex(({ kind, name }) => kind === 'zone' && name === zone)];
    return (now?.kind === 'zone' && now.name) || zone;
  };
  const following = <Part extends { zone: string }>(part: Part): Part => ({
    ...part,
    zone: renamed(part.zone),
  });
  return {
    ...scenario,
    map,
    arrivals: scenario.arrivals.map(following),
    objectives: scenario.objectives.map(following),
  };
}

/** What its writer would want to put right. None of it stops a game. */
export function faultsIn(scenario: Scenario, noun: string): string[] {
  const { map, turns, sides, arrivals, events, objectives } = scenario;
  const [zones, units] = [zoneNames(map), [...sides, ...arrivals].flatMap((each) => each.units)];
  const late = [...arrivals, ...events, ...objectives.map((each) => ({ ...each, turn: each.from ?? 0 }))];
  return [
    ...[...arrivals, ...objectives.filter((each) => each.for !== 'destroy')]
      .filter(({ zone }) => zone !== '' && !zones.includes(zone))
      .map((part) => `“${nameOf(part)}” names the zone ${part.zone}, which is not on the map.`),
    ...late
      .filter(({ turn }) => turn > turns)
      .map((part) => `“${nameOf(part)}” begins in ${noun} ${part.turn}, after the game has ended.`),
    ...objectives
      .filter(
        (each) => each.for === 'destroy' && each.unit !== '' && !units.some(({ name }) => name === each.unit),
      )
      .map((each) => `“${nameOf(each)}” names the unit ${each.unit}, which is in neither force.`),
  ];
}
