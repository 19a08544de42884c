import type { Aid } from '../../rules/aids';
import type { Content } from '../job';
import type { PrintableKind } from './printable';

function contentOf(aid: Aid, rules: string): Content {
  if ('pieces' in aid) return { layout: 'pieces', pieces: aid.pieces };
  return {
    layout: 'documents',
    documents: aid.forms.map(({ title, colour, head, rows }) => ({
      title,
      colour,
      subtitle: rules,
      facts: [],
      columns: 1,
      onePage: false,
      blocks: [{ type: 'table', head, rows, form: true }],
    })),
  };
}

export const playAids: PrintableKind = ({ aids, rules }) =>
  aids.map((aid) => ({
    id: aid.id,
    label: aid.label,
    blurb: aid.blurb,
    content: () => contentOf(aid, rules),
  }));
