import { fromLeft } from '../../base/word-order';
import { photoUrl } from '../../collection/photos/files';
import {
  drawnBlocksOf,
  particularsInWords,
  type Block as Told,
  type Figure,
} from '../../reports/exports/blocks';
import type { Report } from '../../reports/model';
import type { Block, FigureBlock, PrintDocument } from '../job';
import type { Printable, PrintableKind } from './printable';

export function figureBlock({ file, caption, photo, drawing }: Figure): FigureBlock {
  const { width, height } = photo ?? drawing;
  const source = photo ? { photo: { url: photoUrl(photo) } } : { svg: drawing.svg };
  return { type: 'figure', file, caption, width, height, ...source };
}

function printed(block: Told): Block {
  if (block.type === 'figure') return figureBlock(block);
  if (block.type === 'table') return block;
  if (block.type === 'list')
    return { type: 'paragraph', term: fromLeft(block.title), text: block.items.join('; ') };
  if (block.type === 'heading') return { type: 'heading', text: block.text };
  return { type: 'paragraph', text: block.type === 'paragraph' ? fromLeft(block.text) : block.text };
}

function documentsOf(report: Report, withLog: boolean): PrintDocument[] {
  const page = { title: report.title, facts: [], columns: 2, onePage: false };
  const log = (withLog ? report.log() : []).map(({ title, lines }): Block => ({
    type: 'paragraph',
    term: fromLeft(title),
    text: lines.join('\n'),
  }));
  return [
    {
      ...page,
      subtitle: `${particularsInWords(report)} · ${report.result}`,
      points: 10,
      blocks: drawnBlocksOf(report).map(printed),
    },
    ...(log.length > 0 ? [{ ...page, subtitle: 'Blow by blow', blocks: log }] : []),
  ];
}

export const battleReport: PrintableKind = ({ report }) => {
  if (!report) return [];
  const content =
    (withLog: boolean): Printable['content'] =>
    () => ({ layout: 'documents', documents: documentsOf(report(), withLog) });
  return [
    {
      id: 'story',
      label: 'Battle report',
      blurb: 'The story of the game, with its photos and charts.',
      content: content(false),
    },
    {
      id: 'report',
      label: 'Report and log',
      blurb: 'The same, and then the game blow by blow.',
      content: content(true),
    },
  ];
};
