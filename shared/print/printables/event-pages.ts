import { isBracket, type EventView, type Round } from '../../events/model';
import { crossTable, standingsTable } from '../../events/tables';
import { FORMAT_WORDS, outcomeInWords, standingsRules } from '../../events/words';
import { SIDES } from '../../rules/one-on-one';
import { boutNumbers, bracketPages, sideOnPaper } from '../bracket-pages';
import type { Block, Content, PrintDocument } from '../job';
import type { Printable, PrintableKind } from './printable';

/** The most entrants whose results against each other fit across a page. */
const MOST_CROSSED = 20;

/** A document is laid out in one go, so a longer one would freeze the window. */
const MOST_BOUTS_A_DOCUMENT = 200;

/** Whole rounds, in runs that each make one document. */
function runsOf(rounds: Round[]): Round[][] {
  const runs: Round[][] = [];
  let room = 0;
  for (const round of rounds) {
    if (round.bouts.length > room) {
      runs.push([]);
      room = MOST_BOUTS_A_DOCUMENT;
    }
    runs.at(-1)!.push(round);
    room -= round.bouts.length;
  }
  return runs;
}

function roundBlocks(view: EventView, rounds: Round[]): Block[] {
  const numbers = isBracket(view.event) ? boutNumbers(view) : new Map<string, number>();
  return rounds.flatMap(({ name, bouts, byes }): Block[] => {
    const rows = bouts.map((bout, index) => [
      String(numbers.get(bout.id) ?? index + 1),
      ...SIDES.map((side) => sideOnPaper(view, numbers, bout, side)),
      outcomeInWords(view, bout),
    ]);
    const resting = byes.map((entrant) => view.names[entrant]).join(', ');
    return [
      { type: 'heading', text: name },
      { type: 'table', head: ['Bout', 'Entrant', 'Opponent', 'Result'], rows, shares: [1, 4, 4, 5] },
      ...(resting
        ? [{ type: 'paragraph' as const, term: byes.length > 1 ? 'Byes' : 'Bye', text: resting }]
        : []),
    ];
  });
}

/** The round of the next bout, or else the last. In a bracket, bouts of several rounds can be played at once. */
function presentRounds({ event, rounds, next }: EventView): Round[] {
  if (!next || !isBracket(event)) return [rounds[next?.round ?? rounds.length - 1]!];
  return rounds.filter(({ bouts }) => bouts.some(({ status }) => status === 'ready' || status === 'playing'));
}

function standingsBlocks(view: EventView): Block[] {
  const isCrossed = !isBracket(view.event) && view.names.length <= MOST_CROSSED;
  const crossed: Block[] = isCrossed
    ? [
        { type: 'heading', text: 'Who beat whom' },
        { type: 'table', ...crossTable(view) },
      ]
    : [];
  return [
    { type: 'table', ...standingsTable(view) },
    { type: 'paragraph', term: 'Order', text: standingsRules(view.event).join(' ') },
    ...crossed,
  ];
}

export const eventPages: PrintableKind = ({ title, rules, event: view, portraits }) => {
  if (!view) return [];
  const { event, names, champion } = view;
  const documentOf = (what: string, blocks: Block[], onePage = false): PrintDocument => ({
    title,
    subtitle: [
      what,
      FORMAT_WORDS[event.format].name,
      rules,
      ...(champion === null ? [] : [`Won by ${names[champion]}`]),
    ].join(' · '),
    facts: [
      { label: 'entrants', value: String(names.length) },
      { label: `of ${view.total} bouts`, value: String(view.decided) },
    ],
    columns: 1,
    onePage,
    blocks,
  });
  const printed = (...documents: PrintDocument[]): Content => ({ layout: 'documents', documents });
  const bracket: Printable = {
    id: 'bracket',
    label: 'Bracket',
    blurb: 'The draw and its results so far, with room to write in the rest.',
    content: () =>
      printed(...bracketPages(view, portraits).map((page) => documentOf(page.title, [page.block]))),
  };
  return [
    ...(isBracket(event) ? [bracket] : []),
    {
      id: 'pairings',
      label: 'Pairings',
      blurb: 'Who meets whom in the present round, with room for the results.',
      content: () => printed(documentOf('Pairings', roundBlocks(view, presentRounds(view)), true)),
    },
    {
      id: 'standings',
      label: 'Standings',
      blurb: 'Every entrant in order, and how ties are broken.',
      content: () => printed(documentOf('Standings', standingsBlocks(view), true)),
    },
    {
      id: 'rounds',
      label: 'Every round',
      blurb: 'All the pairings that are known, with their results.',
      content: () =>
        printed(...runsOf(view.rounds).map((run) => documentOf('Every round', roundBlocks(view, run)))),
    },
  ];
};
