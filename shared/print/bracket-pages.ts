import { seedIn } from '../events/bracket';
import { isKnockout, type Bout, type EventView, type Round } from '../events/model';
import { SIDES } from '../rules/one-on-one';
import { MOST_COLUMNS, MOST_ROWS, type BracketBlock } from './bracket';
import type { Photo } from './job';

type PrintedSide = BracketBlock['columns'][number]['bouts'][number]['sides'][number];

/** On paper a bout goes by its number in the order of play, by which it can be found from another page. */
export function boutNumbers({ event, bouts }: EventView): Map<string, number> {
  const drawn = [...bouts.values()].filter(({ round }) => isKnockout(event, round));
  drawn.sort((a, b) => (a.added?.since ?? 0) - (b.added?.since ?? 0));
  return new Map(drawn.map(({ id }, index) => [id, index + 1]));
}

export function sideOnPaper(
  { names }: EventView,
  numbers: Map<string, number>,
  bout: Bout,
  side: 0 | 1,
): string {
  const [entrant, origin] = [bout.sides[side], bout.from[side]];
  if (entrant !== null || origin.type === 'draw') return names[entrant!]!;
  return `${origin.type === 'winner' ? 'Winner' : 'Loser'} of ${numbers.get(origin.bout)}`;
}

function markOf({ outcome, fights }: Bout, side: 0 | 1): string {
  if (!outcome) return '';
  const won = outcome.winner === side;
  if (outcome.by === 'walkover' || outcome.by === 'coin')
    return won ? { walkover: 'w/o', coin: 'coin' }[outcome.by] : '';
  return String(fights.at(-1)?.score?.[side] ?? (won ? 'W' : ''));
}

/** Runs of rounds, as even as can be, that each fit across a page. */
function bandsOf(rounds: Round[]): Round[][] {
  const count = Math.ceil(rounds.length / MOST_COLUMNS);
  const start = (band: number): number => Math.ceil((band * rounds.length) / count);
  return Array.from({ length: count }, (_, band) => rounds.slice(start(band), start(band + 1)));
}

/** A bracket cut into pages: across by rounds, and down into sections whose bouts feed only each other. */
export function bracketPages(
  view: EventView,
  photos: readonly (Photo | undefined)[] = [],
): { title: string; block: BracketBlock }[] {
  const numbers = boutNumbers(view);
  const sideOf = (bout: Bout, side: 0 | 1): PrintedSide => ({
    ...(bout.sides[side] !== null && {
      seed: seedIn(view, bout, bout.sides[side]),
      photo: photos[bout.sides[side]],
    }),
    name: sideOnPaper(view, numbers, bout, side),
    mark: markOf(bout, side),
    won: bout.outcome?.winner === side,
  });

  function sectionOf(band: Round[], section: number, sections: number): BracketBlock {
    const heightOf = ({ round, slot }: Bout): number =>
      ((slot + 0.5) / view.rounds[round]!.slots) * sections - section;
    const columns = band.map(({ name, bouts }, column) => ({
      name,
      bouts: bouts
        .filter((bout) => heightOf(bout) > 0 && heightOf(bout) < 1)
        .map((bout) => {
          const next = view.bouts.get(bout.winnerTo ?? '');
          const isBeside = next && next.round === band[column + 1]?.index;
          return {
            number: numbers.get(bout.id)!,
            at: heightOf(bout),
            ...(next &&
              (isBeside ? { feeds: heightOf(next) } : { onward: `Winner to ${numbers.get(next.id)}` })),
            sides: SIDES.map((side) => sideOf(bout, side)),
          };
        }),
    }));
    return {
      type: 'bracket',
      rows: band[0]!.slots / sections,
      columns: columns.filter(({ bouts }) => bouts.length > 0),
    };
  }

  const sides = [
    view.rounds.filter(({ part, index }) => part !== 'losers' && isKnockout(view.event, index)),
    view.rounds.filter(({ part }) => part === 'losers'),
  ];
  const bands = sides.flatMap(bandsOf);
  return bands.flatMap((band) => {
    const sections = Math.ceil(band[0]!.slots / MOST_ROWS);
    const span = bands.length > 1 ? [...new Set([band[0]!.name, band.at(-1)!.name])].join(' to ') : 'Bracket';
    return Array.from({ length: sections }, (_, section) => ({
      title: sections > 1 ? `${span}, section ${section + 1} of ${sections}` : span,
      block: sectionOf(band, section, sections),
    }));
  });
}
