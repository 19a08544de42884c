import type { Chapter } from '../../rules/rule-set';
import type { Block } from '../job';
import type { PrintableKind } from './printable';

function blocksOf({ title, rules }: Chapter): Block[] {
  return [
    { type: 'heading', text: title },
    ...rules.flatMap(({ term, text, source, table }): Block[] => [
      { type: 'paragraph', term, text, source },
      ...(table ? [{ type: 'table' as const, ...table }] : []),
    ]),
  ];
}

export const quickReference: PrintableKind = ({ reference, rules, credit }) => {
  if (reference.length === 0) return [];
  return [
    {
      id: 'reference',
      label: 'Quick reference',
      blurb: 'The rules in force, on one page.',
      content: () => ({
        layout: 'documents',
        documents: [
          {
            title: rules,
            subtitle: credit,
            facts: [],
            columns: 2,
            onePage: true,
            blocks: reference.filter(({ screenOnly }) => !screenOnly).flatMap(blocksOf),
          },
        ],
      }),
    },
  ];
};
