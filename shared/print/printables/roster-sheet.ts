import { distinct } from '../../armies/stat-lines';
import { groupsOf } from '../../base/groups';
import type { CardFace } from '../../rules/rule-set';
import { hasDatasheets } from '../datasheets/deck';
import { deckOf } from '../deck';
import type { Block, Card, PrintDocument } from '../job';
import { PRINT_SETTINGS } from '../settings';
import type { PrintedArmy } from '../subject';
import { datasheetRoster } from './datasheet-roster';
import type { PrintableKind } from './printable';
import { cardsOf } from './roster-cards';

/** A row, with the title and headings of the table that it belongs in. */
interface Line {
  title: string;
  head: string[];
  row: string[];
}

/** Lines with the same headings share a table, which leaves out the columns that no row fills. */
function tables(lines: Line[]): Block[] {
  return groupsOf(lines, ({ title, head }) => JSON.stringify([title, head])).map((group) => {
    const { title, head } = group[0]!;
    const used = head.map((_, column) => group.some(({ row }) => row[column]));
    const kept = (cells: string[]): string[] => cells.filter((_, column) => used[column]);
    return { type: 'table', title, head: kept(head), rows: group.map(({ row }) => kept(row)) };
  });
}

/** A rule that is not in the glossary is spelt out in the unit's own row. */
function unitLine(
  { name, subtitle, stats, rules, cost }: CardFace,
  figures: string,
  glossed: Set<string>,
): Line {
  const spelt = rules
    .filter(({ term }) => !glossed.has(term))
    .map(({ term, text }) => (term === subtitle ? text : `${term}: ${text}`));
  const terms = rules.map(({ term }) => term).filter((term) => glossed.has(term) && term !== subtitle);
  const words = `${spelt.join('\n')} ${terms.join(', ')}`.trim();
  return {
    title: '',
    head: ['Name', 'Figures', 'Type', ...stats.map(({ label }) => label), 'Rules', 'Cost'],
    row: [name, figures, subtitle, ...stats.map(({ value }) => value), words, cost ?? ''],
  };
}

/** Each row of the units' own tables once, with the units that have it. */
function sharedLines(faces: CardFace[]): Line[] {
  const owned = faces.flatMap(({ name, tables, ranges = [] }) =>
    [
      ...tables.flatMap(({ title, head, rows }) => rows.map((row) => ({ title, head, row }))),
      ...ranges.map(({ title, bands }) => ({
        title: 'Ranges',
        head: ['Weapon', 'Bands'],
        row: [title, bands.map(({ label, value }) => `${label}: ${value}`).join(' · ')],
      })),
    ].map((line) => ({ name, line })),
  );
  return groupsOf(owned, ({ line }) => JSON.stringify(line)).map((group) => {
    const { title, head, row } = group[0]!.line;
    const cells = head.map((_, column) => row[column] ?? '');
    return { title, head: [...head, 'For'], row: [...cells, group.map(({ name }) => name).join(', ')] };
  });
}

/** The rules that read the same for every unit that has them. */
function glossaryOf(faces: CardFace[]): CardFace['rules'] {
  return distinct(faces.flatMap((face) => face.rules))
    .sort((a, b) => a.term.localeCompare(b.term, 'en'))
    .filter(({ term }, index, all) => all[index - 1]?.term !== term && all[index + 1]?.term !== term);
}

/** A card for each unit, in the list's order, with none of the army's warnings on it. */
export function cardForEach(army: PrintedArmy): Card[] {
  const apart = { ...PRINT_SETTINGS.initial, merge: false, sheetMerge: false, leaders: false };
  return cardsOf([{ ...army, warnings: [] }], apart);
}

/** The roster of an army whose rule set gives its cards. */
function cardRoster(cards: Card[], army: PrintedArmy): Block[] {
  const faces = cards.map(({ face, tag }) => (tag ? { ...face, name: `${face.name} ${tag}` } : face));
  const counted = army.units.some(({ figures }) => figures !== 1);
  const figures = new Map(army.units.map((unit) => [unit.id, counted ? String(unit.figures) : '']));
  const glossary = glossaryOf(faces);
  const glossed = new Set(glossary.map(({ term }) => term));
  return [
    ...tables(faces.map((face, index) => unitLine(face, figures.get(cards[index]!.id)!, glossed))),
    ...tables(sharedLines(faces)),
    ...(glossary.length > 0 ? [{ type: 'heading' as const, text: 'Rules' }] : []),
    ...glossary.map((rule): Block => ({ type: 'paragraph', ...rule })),
  ];
}

/** Beneath a heading of their own, and with another after them, they cannot be taken for the first unit's. */
function warningsOf(cards: Card[], army: PrintedArmy, next: Block | undefined): Block[] {
  const flags = cards.flatMap(({ face, tag }) =>
    face.flags.map((flag) => `${face.name}${tag ? ` ${tag}` : ''}: ${flag}`),
  );
  const warnings = [...army.warnings, ...flags].map((text): Block => ({ type: 'warning', text }));
  if (warnings.length === 0) return [];
  const after: Block[] = next?.type === 'table' ? [{ type: 'heading', text: 'The list' }] : [];
  return [{ type: 'heading', text: 'Warnings about this army' }, ...warnings, ...after];
}

function sheetOf(army: PrintedArmy, rules: string, merge: boolean): PrintDocument {
  const sheeted = hasDatasheets(army);
  const cards = sheeted ? cardForEach(army) : deckOf({ ...army, warnings: [] }, merge);
  const blocks = (sheeted ? datasheetRoster : cardRoster)(cards, army);
  return {
    title: army.name,
    subtitle: army.rules ?? rules,
    facts: army.totals,
    colour: army.colour,
    columns: 1,
    onePage: sheeted,
    ...(sheeted && { points: 7.5 }),
    blocks: [...warningsOf(cards, army, blocks[0]), ...blocks],
  };
}

export const rosterSheet: PrintableKind = ({ armies, rules }) => {
  if (armies.length === 0) return [];
  return [
    {
      id: 'roster',
      label: 'Roster sheet',
      blurb: 'The whole list, with its totals, warnings, stats and weapons.',
      content: ({ settings }) => ({
        layout: 'documents',
        documents: armies.map((army) => sheetOf(army, rules, settings.merge)),
      }),
    },
  ];
};
