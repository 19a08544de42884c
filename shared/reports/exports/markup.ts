import { inWordOrder } from '../../base/word-order';
import type { Report } from '../model';
import { blocksOf, drawnBlocksOf, particularsInWords, rowInWords, type Block, type Figure } from './blocks';

/** Where a figure's picture is, or undefined if it has none. */
export type Address = (figure: Figure) => string | undefined;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const joined = (blocks: (string | undefined)[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

/** Markdown's own signs get a backslash. Those of HTML, and of blogs' templates, become entities, which all dialects read. */
function inMarkdown(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]#|]/g, '\\$&')
    .replace(/[&<>~{$]|^=/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function markdownOf(block: Block, addressOf: Address): string | undefined {
  switch (block.type) {
    case 'heading':
      return `## ${inMarkdown(block.text)}`;
    case 'paragraph':
      return inMarkdown(block.text);
    case 'commentary':
      return block.text
        .split(/\r\n?|\n/)
        .map((line) => `> ${inMarkdown(line)}`)
        .join('  \n');
    case 'list':
      return `### ${inMarkdown(block.title)}\n\n${block.items.map((item) => `- ${inMarkdown(item)}`).join('\n')}`;
    case 'table': {
      const [head, ...rows] = [block.head, ...block.rows].map(
        (row) => `| ${row.map(inMarkdown).join(' | ')} |`,
      );
      return [
        `### ${inMarkdown(block.title)}\n`,
        head,
        `|${' --- |'.repeat(block.head.length)}`,
        ...rows,
      ].join('\n');
    }
    case 'figure': {
      const address = addressOf(block)?.split('/').map(encodeURIComponent).join('/').replace(/[()]/g, '\\$&');
      return (
        address &&
        `![${inMarkdown(block.alt)}](${address})${block.caption && `\n\n*${inMarkdown(block.caption)}*`}`
      );
    }
  }
}

export function reportAsMarkdown(report: Report, addressOf: Address): string {
  const head = [`# ${inMarkdown(report.title)}`, `*${inMarkdown(particularsInWords(report))}*`];
  return joined([...head, ...drawnBlocksOf(report).map((block) => markdownOf(block, addressOf))]);
}

/** BBCode has no escape that every forum knows, but none takes a bracket with a space of no width after it for a tag. */
const inBbcode = (text: string): string => text.replaceAll('[', '[\u200B');

/** It keeps to the tags that all forums have, which tables and sizes are not among. */
function bbcodeOf(block: Block, addressOf: Address): string | undefined {
  const list = (title: string, items: string[]): string =>
    [`[b]${inBbcode(title)}[/b]`, '[list]', ...items.map((item) => `[*]${inBbcode(item)}`), '[/list]'].join(
      '\n',
    );
  switch (block.type) {
    case 'heading':
      return `[b][u]${inBbcode(block.text)}[/u][/b]`;
    case 'paragraph':
      return inBbcode(block.text);
    case 'commentary':
      return `[i]${inBbcode(block.text)}[/i]`;
    case 'list':
      return list(block.title, block.items);
    case 'table':
      return list(
        block.title,
        block.rows.map((row) => inWordOrder(rowInWords(block.head, row))),
      );
    case 'figure': {
      const address = addressOf(block);
      return (
        address && `[img]${inBbcode(address)}[/img]${block.caption && `\n[i]${inBbcode(block.caption)}[/i]`}`
      );
    }
  }
}

export function reportAsBbcode(report: Report, addressOf: Address): string {
  const head = `[b]${inBbcode(report.title)}[/b]\n[i]${inBbcode(particularsInWords(report))}[/i]`;
  return joined([head, ...drawnBlocksOf(report).map((block) => bbcodeOf(block, addressOf))]);
}

const indented = (title: string, lines: string[]): string =>
  [title, ...lines.map((line) => `  ${line}`)].join('\n');

function textOf(block: Block): string | undefined {
  if (block.type === 'list') return indented(block.title, block.items);
  if (block.type === 'table')
    return indented(
      block.title,
      block.rows.map((row) => rowInWords(block.head, row)),
    );
  return block.type === 'figure' ? undefined : block.text;
}

/** With no pictures, and with the whole log at its end. */
export function reportAsText(report: Report): string {
  const head = [
    report.title,
    ...report.particulars.map(({ label, value }) => `${label}: ${value}`),
    `Result: ${report.result}`,
  ];
  const log = report.log().map(({ title, lines }) => indented(title, lines));
  return joined([
    head.join('\n'),
    ...blocksOf(report).map(textOf),
    ...(log.length > 0 ? ['Blow by blow', ...log] : []),
  ]);
}
