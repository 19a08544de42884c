import type { Force } from '../../engine/setup';
import { numberedTokens, reachRuler, tokens, type Aid } from '../../rules/aids';
import { fielded, SIDE_COLOURS, twinLetters } from '../../rules/line-up';
import type { Piece } from '../../rules/pieces';
import type { SkirmashOptions } from './options';
import { MOST_FIGURES, STAT_FIELDS } from './profile';
import { playable, woundsToKill, type SkirmashStats } from './state';

const COUNTER_MM = 25;
const MOST_STAT = 5;

function countersOf({ units, colour }: Force<SkirmashStats>, options: SkirmashOptions): Piece[] {
  const figures = fielded('figures', units);
  const letters = twinLetters(figures.map(({ name }) => name));
  return figures.map(({ name, members }, index) => {
    const stats = playable(members[0]!.stats);
    return {
      type: 'counter',
      side: COUNTER_MM,
      name: [name, letters[index]].join(' ').trim(),
      stats: STAT_FIELDS.map(({ id, label }) => ({ label: label[0]!, value: String(stats[id]) })),
      boxes: woundsToKill(stats, options),
      colour,
    };
  });
}

function blankCounters(colour: string, options: SkirmashOptions): Piece[] {
  const stats = STAT_FIELDS.map(({ label }) => ({ label: label[0]!, value: '' }));
  const boxes = woundsToKill({ manoeuvre: MOST_STAT, combat: MOST_STAT, stamina: MOST_STAT }, options);
  return Array(MOST_FIGURES).fill({ type: 'counter', side: COUNTER_MM, name: '', stats, boxes, colour });
}

export function skirmashAids(options: SkirmashOptions, forces: Force<SkirmashStats>[]): Aid[] {
  const mustered = forces
    .map((force) => ({ colour: force.colour, counters: countersOf(force, options) }))
    .filter(({ counters }) => counters.length > 0);
  const sides =
    mustered.length > 0
      ? mustered
      : SIDE_COLOURS.map((colour) => ({ colour, counters: blankCounters(colour, options) }));
  const counters = sides.flatMap((side) => side.counters);
  // A side that is printed alone will meet as many again.
  const onTable = counters.length * (sides.length === 1 ? 2 : 1);
  const forTheBag = sides.flatMap((side) => tokens(side.counters.length, 'Act', side.colour, 'for the bag'));
  return [
    {
      id: 'counters',
      label: 'Counters',
      blurb: 'Squares with stats and wound boxes, to stand in for figures.',
      pieces: counters,
    },
    {
      id: 'tokens',
      label: 'Status tokens',
      blurb: 'Rounds, wounds and exhaustion, and whatever the house rules call for.',
      pieces: [
        ...numberedTokens(options.rounds, 'round', '#2c5540'),
        ...tokens(counters.length, options.once ? 'Acted' : 'Exhausted', '#55524a'),
        ...tokens(counters.length, 'Wound', '#a33226'),
        ...(options.risingStamina && !options.once
          ? tokens(counters.length, '+1', '#8a6414', 'Stamina')
          : []),
        ...(options.activation === 'draw' ? forTheBag : []),
        ...(options.activation === 'd20' ? numberedTokens(onTable, 'to act', '#2b5687') : []),
      ],
    },
    {
      id: 'rulers',
      label: 'Ruler',
      blurb: 'The longest move that a figure can make.',
      pieces: reachRuler('SKIRMASH', [{ name: 'Each inch moved is one action', reach: 3 * MOST_STAT }]),
    },
  ];
}
