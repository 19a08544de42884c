import { nameOf } from '../base/names';
import type { Unit } from '../engine/setup';
import { orMore, several, stopped } from '../rules/wording';
import type { Board } from '../table/terrain';
import { figuresIn } from './forces';
import type { Arrival, Objective, Scenario, ScenarioEvent } from './scenario';

// A scenario in words, for the screen and for print. What one side may not know is in a function of its own.

export interface Section {
  title: string;
  paragraphs: { term?: string; text: string }[];
}

/** "Hussars (11), Gun". */
export function unitsInWords(units: readonly Unit[]): string {
  return units
    .map((unit) => `${nameOf(unit)}${figuresIn([unit]) > 1 ? ` (${figuresIn([unit])})` : ''}`)
    .join(', ');
}

const paragraphsOf = (text: string): Section['paragraphs'] =>
  text.split('\n').flatMap((line) => (line.trim() ? { text: line.trim() } : []));

const filled = (sections: Section[]): Section[] => sections.filter(({ paragraphs }) => paragraphs.length > 0);

function objectiveInWords(objective: Objective, { sides }: Scenario, noun: string): string {
  const { side, points, from, zone, unit, text } = objective;
  const what = {
    hold: `for holding ${zone || 'it'}`,
    count: zone ? `for each unit in ${zone}` : 'for each',
    destroy: unit ? `for destroying ${unit}` : 'for each enemy unit destroyed',
  }[objective.for];
  const each = from === 1 ? `each ${noun}` : `each ${noun} from ${noun} ${from}`;
  const when = `${objective.for === 'destroy' ? ', counted' : ''} at the end of ${from === null ? 'the game' : each}`;
  const to = side === null ? '' : ` to ${nameOf(sides[side]!)}`;
  return `${several(points, 'point')}${to} ${what}${when}. ${text}`.trim();
}

function timing({ turn, roll }: Arrival | ScenarioEvent, noun: string, repeats = false): string {
  if (roll > 1)
    return `From ${noun} ${turn}, ${repeats ? 'whenever' : 'as soon as'} a die shows ${orMore(roll)}`;
  return repeats ? `In every ${noun} from ${noun} ${turn}` : `In ${noun} ${turn}`;
}

/**
 * The map as one side knows it or, with no side, as both do. A zone that is only where reinforcements come on is the
 * secret of the side whose they are. The `board` may be a game's own copy of the map.
 */
export function mapFor({ map, arrivals, objectives }: Scenario, side?: number, board: Board = map): Board {
  const open = new Set([
    ...objectives.map(({ zone }) => zone),
    ...arrivals.flatMap((arrival) => (arrival.side === side ? arrival.zone : [])),
  ]);
  const secret = new Set(arrivals.flatMap(({ zone }) => (zone === '' || open.has(zone) ? [] : zone)));
  const terrain = board.terrain.filter(
    (piece) => piece.kind !== 'zone' || piece.side !== undefined || !secret.has(piece.name ?? ''),
  );
  return { ...board, terrain };
}

/** What both sides know. `noun` is what the rules call a turn. */
export function openBriefing(scenario: Scenario, noun: string): Section[] {
  const { briefing, sides, objectives, turns } = scenario;
  const holding = objectives.some((objective) => objective.for === 'hold')
    ? ' A place is held by the side with more figures in it.'
    : '';
  const winning = objectives.length > 0 ? ` The side with more points wins.${holding}` : '';
  return filled([
    { title: 'Situation', paragraphs: paragraphsOf(briefing) },
    {
      title: 'Deployment',
      paragraphs: sides.flatMap((side) =>
        side.deployment ? { term: nameOf(side), text: side.deployment } : [],
      ),
    },
    {
      title: 'How to win',
      paragraphs: [
        ...objectives.map((each) => ({ term: nameOf(each), text: objectiveInWords(each, scenario, noun) })),
        { text: `The game lasts ${several(turns, noun)}.${winning}` },
      ],
    },
  ]);
}

/** What only one side knows. `budgetNoun` is what its budget counts, if it has one. */
export function secretBriefing(
  scenario: Scenario,
  side: number,
  noun: string,
  budgetNoun: string,
): Section[] {
  const { briefing, budget, units } = scenario.sides[side]!;
  const listed = units.length > 0 ? stopped(unitsInWords(units)) : '';
  const force =
    budget > 0 ? `Up to ${several(budget, budgetNoun)}${listed ? `, such as ${listed}` : '.'}` : listed;
  const arrivals = scenario.arrivals.filter((arrival) => arrival.side === side);
  return filled([
    { title: 'Orders', paragraphs: paragraphsOf(briefing) },
    { title: 'Force', paragraphs: paragraphsOf(force) },
    {
      title: 'Reinforcements',
      paragraphs: arrivals.map((arrival) => {
        const [at, who] = [arrival.zone && `, at ${arrival.zone}`, unitsInWords(arrival.units)];
        return {
          term: nameOf(arrival),
          text: `${timing(arrival, noun)}${at}${who && `: ${who}`}. ${arrival.text}`.trim(),
        };
      }),
    },
  ]);
}

/** What neither side knows until it happens. */
export function umpiresNotes({ events }: Scenario, noun: string): Section[] {
  const paragraphs = events.map((event) => ({
    term: nameOf(event),
    text: `${timing(event, noun, event.repeats)}. ${event.text}`.trim(),
  }));
  return filled([{ title: 'Events', paragraphs }]);
}
