import { nameOf } from '#shared/base/names';
import { capitalised, orMore } from '#shared/rules/wording';
import { MOST, type Objective, type SCENARIO_PARTS } from '#shared/scenarios/scenario';
import { zoneNames } from '#shared/table/zones';
import type { PartField } from '../../missions/fields';
import type { Editing } from './editing';

export type List = keyof typeof SCENARIO_PARTS;

const NAME: PartField = { key: 'name', label: 'Name', is: 'name' };

/** The picks whose values are numbers, or else null. */
export const NUMERIC_PICKS = ['roll', 'side', 'from'];

const prose = (label: string): PartField => ({ key: 'text', label, is: 'prose', rows: 2, most: MOST.text });
const pick = (key: string, label: string, choices: [string, string][]): PartField => ({
  key,
  label,
  is: 'pick',
  choices,
});

/** One that is no longer there stays on offer, so that the box shows what is stored. */
function among(names: string[], chosen: string, none: string): [string, string][] {
  return [
    ['', none],
    ...[...new Set([...names, chosen])].flatMap((name): [string, string][] => (name ? [[name, name]] : [])),
  ];
}

function timing({ noun }: Editing): PartField[] {
  const rolls = [2, 3, 4, 5, 6].map((face): [string, string] => [String(face), `On ${orMore(face)}`]);
  return [
    { key: 'turn', label: `From ${noun}`, is: 'number', min: 1, max: MOST.turns },
    pick('roll', 'Die', [['1', 'No roll'], ...rolls]),
  ];
}

function objectiveFields({ scenario, noun }: Editing, objective: Objective): PartField[] {
  const { sides, arrivals, map, turns } = scenario;
  const enemies = [...sides.map((each, side) => ({ ...each, side })), ...arrivals]
    .filter(({ side }) => side !== objective.side)
    .flatMap(({ units }) => units.map(({ name }) => name));
  const froms = Array.from({ length: Math.max(turns, objective.from ?? 0) }, (_, at): [string, string] => [
    String(at + 1),
    at === 0 ? `Each ${noun}` : `Each ${noun} from ${at + 1}`,
  ]);
  return [
    NAME,
    pick('for', 'Scores for', [
      ['hold', 'Holding a place'],
      ['count', 'Each of something'],
      ['destroy', 'Each unit destroyed'],
    ]),
    objective.for === 'destroy'
      ? pick('unit', 'Unit', among(enemies, objective.unit, 'Any enemy'))
      : pick(
          'zone',
          objective.for === 'hold' ? 'Zone' : 'Units in the zone',
          among(zoneNames(map), objective.zone, 'None'),
        ),
    pick('side', 'Who can score it', [
      ['null', 'Either side'],
      ...sides.map((each, side): [string, string] => [String(side), nameOf(each)]),
    ]),
    { key: 'points', label: 'Points', is: 'number', min: 1, max: MOST.points },
    pick('from', 'At the end of', [['null', 'The game'], ...froms]),
    prose('Anything more that the players need to know'),
  ];
}

export const LISTS: Record<
  List,
  { noun: string; article: string; fields(editing: Editing, part: object): PartField[] }
> = {
  arrivals: {
    noun: 'reinforcement',
    article: 'a',
    fields: (editing, part) => [
      NAME,
      ...timing(editing),
      pick(
        'zone',
        'Enters at',
        among(zoneNames(editing.scenario.map), (part as { zone: string }).zone, 'Its own edge'),
      ),
      prose('What the players are told when it comes'),
    ],
  },
  events: {
    noun: 'event',
    article: 'an',
    fields: (editing) => [
      NAME,
      ...timing(editing),
      { key: 'repeats', label: 'It can happen again', is: 'tick' },
      prose('What happens'),
    ],
  },
  objectives: {
    noun: 'objective',
    article: 'an',
    fields: (editing, part) => objectiveFields(editing, part as Objective),
  },
};

export function aboutFields({ noun }: Editing): PartField[] {
  return [
    NAME,
    { key: 'turns', label: `${capitalised(noun)}s`, is: 'number', min: 1, max: MOST.turns },
    {
      key: 'briefing',
      label: 'The situation, which both sides read',
      is: 'prose',
      rows: 12,
      most: MOST.briefing,
    },
  ];
}

export function sideFields(budgetNoun: string): PartField[] {
  return [
    NAME,
    { key: 'budget', label: `Budget in ${budgetNoun}s`, is: 'number', min: 0, max: MOST.budget },
    { key: 'deployment', label: 'Deployment, which both sides read', is: 'prose', rows: 2, most: MOST.text },
    { key: 'briefing', label: 'Secret orders', is: 'prose', rows: 5, most: MOST.briefing },
  ];
}
