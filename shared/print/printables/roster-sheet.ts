import { groupsOf } from '../../base/groups';
import type { CardFace } from '../../rules/rule-set';
import { deckOf } from '../deck';
import type { Block, PrintDocument } from '../job';
import type { PrintedArmy } from '../subject';
import type { PrintableKind } from './printable';

/** A row, with the title and headings of the table that it belongs in. */
interface Line {
  title: string;
  head: string[];
  row: string[];
}

const distinct = <Item>(items: Item[]): Item[] =>
  groupsOf(items, (item) => JSON.stringify(item)).map(([first]) => first!);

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

function sheetOf(army: PrintedArmy, rules: string, merge: boolean): PrintDocument {
  const cards = deckOf({ ...army, warnings: [] }, merge);
  const faces = cards.map(({ face, tag }) => (tag ? { ...face, name: `${face.name} ${tag}` } : face));
  const counted = army.units.some(({ figures }) => figures !== 1);
  const figures = new Map(army.units.map((unit) => [unit.id, counted ? String(unit.figures) : '']));
  const warnings = [
    ...army.warnings,
    ...faces.flatMap(({ name, flags }) => flags.map((flag) => `${name}: ${flag}`)),
  ];
  const glossary = glossaryOf(faces);
  const glossed = new Set(glossary.map(({ term }) => term));
  return {
    title: army.name,
    subtitle: army.rules ?? rules,
    facts: army.totals,
    colour: army.colour,
    columns: 1,
    onePage: false,
    blocks: [
      ...warnings.map((text): Block => ({ type: 'warning', text })),
      ...tables(faces.map((face, index) => unitLine(face, figures.get(cards[index]!.id)!, glossed))),
      ...tables(sharedLines(faces)),
      ...(glossary.length > 0 ? [{ type: 'heading' as const, text: 'Rules' }] : []),
      ...glossary.map((rule): Block => ({ type: 'paragraph', ...rule })),
    ],
  };
}

export const rosterSheet: PrintableKind = ({ armies, rules }) => {
  if (armies.length === 0) return [];
  return [
    {
      id: 'roster',
      label: 'Roster sheet',
      blurb: 'The whole list, with its totals, warnings and rules.',
      content: ({ settings }) => ({
        layout: 'documents',
        documents: armies.map((army) => sheetOf(army, rules, settings.merge)),
      }),
    },
  ];
};
