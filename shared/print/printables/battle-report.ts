import type { Report } from '../../tracker/report';
import type { Block, PrintDocument } from '../job';
import type { PrintableKind } from './printable';

function sideBlocks({ name, losses, units }: Report['sides'][number]): Block[] {
  if (units.length === 0) return [];
  return [
    { type: 'heading', text: name },
    { type: 'paragraph', term: 'Lost', text: losses.join(', ') || 'nothing' },
    { type: 'table', head: ['Unit', 'State'], rows: units.map((unit) => [unit.name, unit.state]) },
  ];
}

function documentOf({ title, particulars, result, verdict, sides, story }: Report): PrintDocument {
  return {
    title,
    subtitle: 'Battle report',
    facts: [],
    columns: 2,
    onePage: false,
    blocks: [
      { type: 'heading', text: result },
      ...(verdict ? [{ type: 'paragraph' as const, text: verdict }] : []),
      ...particulars.map(({ label, value }): Block => ({ type: 'paragraph', term: label, text: value })),
      ...sides.flatMap(sideBlocks),
      ...(story.length > 0 ? [{ type: 'heading' as const, text: 'How it went' }] : []),
      ...story.map((part): Block => ({ type: 'paragraph', term: part.title, text: part.lines.join('\n') })),
    ],
  };
}

export const battleReport: PrintableKind = ({ report }) => {
  if (!report) return [];
  return [
    {
      id: 'report',
      label: 'Battle report',
      blurb: 'The result, the losses, and the game blow by blow.',
      content: () => ({ layout: 'documents', documents: [documentOf(report())] }),
    },
  ];
};
