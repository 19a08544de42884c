import { nameOf } from '../../../base/names';
import { percent } from '../../../base/percent';
import { note, roll, table as diceTable, type Procedure } from '../../../engine/procedure';
import type { Prompt } from '../../../engine/prompts';
import type { Force } from '../../../engine/setup';
import { numberedTokens, tokens, type Aid } from '../../../rules/aids';
import { SIDES } from '../../../rules/one-on-one';
import type { Definition } from '../definition';
import { sidesToAct } from './schedule';
import { ready, type Table } from './state';

/** Units' letters are capitals, so this is none of them. */
export const END_CARD = 'end';

/** The units of armies that are not known. */
const USUAL_UNITS = 12;

/** A card for each unit that has yet to act, and those that end the phase. */
function deckOf(table: Table): string[] {
  const units = SIDES.filter((side) => sidesToAct(table).includes(side)).flatMap((side) =>
    ready(table.state, side),
  );
  return [...units.map(({ id }) => id), ...new Array<string>(table.turn.endCards ?? 0).fill(END_CARD)];
}

/** The deck is a die with a face for each card. */
export function* drawCard(table: Table): Procedure {
  const cards = deckOf(table);
  let [card] = cards;
  if (cards.length > 1) {
    const reading = diceTable((face) => cards[face - 1]!, [], cards.length);
    const tally = yield* roll({ id: 'draw', side: null, about: { cards } }, 1, reading);
    card = cards.find((each) => tally[each]);
  }
  if (card !== END_CARD) return void (table.state.queue = [card!]);
  table.state.passed = [true, true];
  yield note('end-card');
}

export function deckOdds(
  { state, setup }: Table,
  { id, about }: Prompt,
): { label: string; chance: number }[] | null {
  const cards = about.cards as string[] | undefined;
  if (id !== 'draw' || !cards) return null;
  const ends = cards.filter((card) => card === END_CARD).length;
  const next = SIDES.map((side) => ({
    label: `${setup.sides[side]!.name} is next`,
    chance: cards.filter((card) => state.units[card]?.side === side).length / cards.length,
  }));
  if (ends === 0) return next;
  // A unit acts if its card lies above all of those that end the phase.
  return [
    ...next,
    {
      label: `The phase ends (each unit has a ${percent(1 / (ends + 1))} chance to act before it does)`,
      chance: ends / cards.length,
    },
  ];
}

/** The deck as counters, which are easier to draw blind than paper cards. */
export function deckAid({ turn }: Definition, forces: Force[]): Aid {
  const ofUnits = forces.flatMap(({ units, colour }) =>
    units.flatMap((unit) => tokens(1, 'Acts', colour, nameOf(unit))),
  );
  return {
    id: 'deck',
    label: 'Activation deck',
    blurb: 'A counter for each unit, and any that end the phase, to draw from a cup.',
    pieces: [
      ...(ofUnits.length > 0 ? ofUnits : numberedTokens(USUAL_UNITS, 'acts', '#2b5687')),
      ...tokens(turn.endCards ?? 0, 'End', '#a33226', 'of the phase'),
    ],
  };
}
