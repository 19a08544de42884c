import type { CardFace } from '../../rules/rule-set';
import { deckOf } from '../deck';
import type { Block, PrintDocument } from '../job';
import type { PrintedArmy } from '../subject';
import type { PrintableKind } from './printable';

interface Line {
  head: string[];
  row: string[];
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** A table without the columns that no row fills. */
function table(head: string[], rows: string[][]): Block {
  const used = (_: string, column: number): boolean => rows.some((row) => row[column]);
  return { type: 'table', head: head.filter(used), rows: rows.map((row) => row.filter(used)) };
}

/** Things with the same headings share a table. */
function tables(lines: Line[]): Block[] {
  return distinct(lines.map(({ head }) => head)).map((head) =>
    table(
      head,
      lines.filter((line) => line.head.join() === head.join()).map(({ row }) => row),
    ),
  );
}

/** A rule that is not in the glossary is spelt out in the unit's own row. */
function unitLine({ name, subtitle, stats, rules, cost }: CardFace, glossed: Set<string>): Line {
  const spelt = rules
    .filter(({ term }) => !glossed.has(term))
    .map(({ term, text }) => (term === subtitle ? text : `${term}: ${text}`));
  const terms = rules.map(({ term }) => term).filter((term) => glossed.has(term) && term !== subtitle);
  return {
    head: ['Name', 'Type', ...stats.map(({ label }) => label), 'Rules', 'Cost'],
    row: [
      name,
      subtitle,
      ...stats.map(({ value }) => value),
      [...spelt, terms.join(', ')].join(' ').trim(),
      cost ?? '',
    ],
  };
}

function equipmentLines({ tables, ranges = [] }: CardFace): Line[] {
  return [
    ...tables.flatMap(({ head, rows }) => rows.map((row) => ({ head, row }))),
    ...ranges.map(({ title, bands }) => ({
      head: ['Weapon', 'By range'],
      row: [title, bands.map(({ label, value }) => `${label}: ${value}`).join(' · ')],
    })),
  ];
}

/** The rules that read the same for every unit that has them. */
function glossaryOf(faces: CardFace[]): CardFace['rules'] {
  return distinct(faces.flatMap((face) => face.rules))
    .sort((a, b) => a.term.localeCompare(b.term, 'en'))
    .filter(({ term }, index, all) => all[index - 1]?.term !== term && all[index + 1]?.term !== term);
}

const section = (text: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ type: 'heading', text }, ...blocks] : [];

function sheetOf(army: PrintedArmy, rules: string, merge: boolean): PrintDocument {
  const faces = deckOf({ ...army, warnings: [] }, merge).map(({ face, tag }) =>
    tag ? { ...face, name: `${face.name} ${tag}` } : face,
  );
  const warnings = [
    ...army.warnings,
    ...faces.flatMap(({ name, flags }) => flags.map((flag) => `${name}: ${flag}`)),
  ];
  const glossary = glossaryOf(faces);
  const glossed = new Set(glossary.map(({ term }) => term));
  return {
    title: army.name,
    subtitle: rules,
    facts: army.totals,
    colour: army.colour,
    columns: 1,
    onePage: false,
    blocks: [
      ...warnings.map((text): Block => ({ type: 'warning', text })),
      ...tables(faces.map((face) => unitLine(face, glossed))),
      ...section('Equipment', tables(distinct(faces.flatMap(equipmentLines)))),
      ...section(
        'Rules',
        glossary.map((rule) => ({ type: 'paragraph', ...rule })),
      ),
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
