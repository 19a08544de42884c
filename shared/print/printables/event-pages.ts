import { nameOf } from '../../base/names';
import { fixSchedule, startRound } from '../../events/edits';
import {
  isBracket,
  isKnockout,
  isMeeting,
  presentRounds,
  type EventView,
  type Round,
} from '../../events/model';
import {
  crossTable,
  idleIn,
  inTableOrder,
  roundTable,
  seatsByName,
  fullStandings,
} from '../../events/tables';
import {
  aboutEntrant,
  boutName,
  boutNoun,
  FORMAT_WORDS,
  gameOf,
  placeNoun,
  roundInWords,
  standingsRules,
} from '../../events/words';
import { boutNumbers, bracketPages, sideOnPaper } from '../bracket-pages';
import type { Block, Content, PrintDocument } from '../job';
import type { Printable, PrintableKind } from './printable';

/** The most entrants whose results against each other fit across a page. */
const MOST_CROSSED = 20;

/** A short list for the wall is set large, to be read over a shoulder. */
const ON_THE_WALL = { mostNames: 20, points: 16 };

/** A document is laid out in one go, so a longer one would freeze the window. */
const MOST_BOUTS_A_DOCUMENT = 200;

/** Whole rounds, in runs that each make one document. */
function runsOf(rounds: Round[]): Round[][] {
  const runs: Round[][] = [];
  let room = 0;
  for (const round of rounds) {
    if (runs.length === 0 || round.bouts.length > room) {
      runs.push([]);
      room = MOST_BOUTS_A_DOCUMENT;
    }
    runs.at(-1)!.push(round);
    room -= round.bouts.length;
  }
  return runs;
}

function roundBlocks(view: EventView, rounds: Round[]): Block[] {
  const numbers = boutNumbers(view);
  return rounds.flatMap((round): Block[] => [
    { type: 'heading', text: round.name },
    {
      type: 'table',
      ...roundTable(view, round, (bout, side) => sideOnPaper(view, numbers, bout, side), numbers),
      shares: [view.event.format === 'ladder' ? 3 : 1.3, 4, 4, 5],
    },
    ...idleIn(view, round).map(([term, text]): Block => ({ type: 'paragraph', term, text })),
  ]);
}

function byNameBlocks(view: EventView): Block[] {
  const rounds = presentRounds(view);
  const rows = seatsByName(view, rounds).map(({ name, table, against }) => [
    name,
    String(table ?? '–'),
    against,
  ]);
  return [
    { type: 'heading', text: rounds.map(({ name }) => name).join(', ') },
    { type: 'table', head: ['Name', placeNoun(view.event), 'Opponent'], rows, shares: [4, 1, 4] },
  ];
}

/** One for each bout of the present round that has yet to be played, or if none has, for all of them. */
function slipBlocks(view: EventView): Block[] {
  const { event } = view;
  const all = presentRounds(view).flatMap((round) => inTableOrder(view, round.bouts).filter(isMeeting));
  const open = all.filter(({ outcome }) => !outcome);
  return (open.length > 0 ? open : all).map((bout) => ({
    type: 'slip',
    title: boutName(view, bout),
    event: nameOf(event),
    sides: bout.sides.map((entrant) => ({
      name: view.names[entrant]!,
      about: aboutEntrant(event.entrants[entrant]!),
    })),
    results: isKnockout(event, bout.round) ? ['Won'] : ['Won', 'Drew'],
  }));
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
    { type: 'table', ...fullStandings(view) },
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
      gameOf(view) && (event.game ?? rules),
      champion !== null && `Won by ${names[champion]}`,
    ]
      .filter(Boolean)
      .join(' · '),
    facts: [
      { label: 'entrants', value: String(view.standings.length) },
      { label: `of ${view.total} ${boutNoun(event)[1]}`, value: String(view.decided) },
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
  const every = event.format === 'ladder' ? 'Every game' : 'Every round';
  const draft = view.rounds.find((round) => round.draft && !event.deletedAt);
  const ofRound: Printable[] = [
    {
      id: 'pairings',
      label: 'Pairings',
      blurb: 'Who meets whom in the present round, with room for the results.',
      content: () => printed(documentOf('Pairings', roundBlocks(view, presentRounds(view)), true)),
    },
    {
      id: 'names',
      label: 'Pairings by name',
      blurb: 'Everyone in alphabetical order, with where they play, to pin on the wall.',
      content: () =>
        printed({
          ...documentOf('Pairings by name', byNameBlocks(view), true),
          ...(names.length <= ON_THE_WALL.mostNames && { points: ON_THE_WALL.points }),
        }),
    },
    {
      id: 'slips',
      label: 'Result slips',
      blurb: 'One for each table, to be filled in, signed and handed back.',
      content: () => printed(documentOf('Result slips', slipBlocks(view))),
    },
  ];
  const fixing = fixSchedule(view);
  /** Pairings that are on paper must not change. */
  const starting = (printable: Printable): Printable =>
    draft
      ? {
          ...printable,
          blurb: `${printable.blurb} Printing it starts ${roundInWords(draft)}.`,
          whenPrinted: () => startRound(view, draft),
        }
      : fixing
        ? { ...printable, whenPrinted: () => fixing }
        : printable;
  return [
    ...(isKnockout(event, view.rounds.length - 1) ? [starting(bracket)] : []),
    ...(event.format === 'ladder' ? [] : ofRound.map(starting)),
    {
      id: 'standings',
      label: 'Standings',
      blurb: 'Every entrant in order, and how ties are broken.',
      content: () => printed(documentOf('Standings', standingsBlocks(view), true)),
    },
    starting({
      id: 'rounds',
      label: every,
      blurb: 'All the pairings that are known, with their results.',
      content: () => printed(...runsOf(view.rounds).map((run) => documentOf(every, roundBlocks(view, run)))),
    }),
  ];
};
