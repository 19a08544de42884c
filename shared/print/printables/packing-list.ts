import { errandsOf, type Errand } from '../../armies/errands';
import type { Holdings } from '../../armies/holdings';
import type { Block, PrintDocument } from '../job';
import type { Subject } from '../subject';
import type { PrintableKind } from './printable';

function checklist(heading: string, errands: Errand[]): Block[] {
  if (errands.length === 0) return [];
  const rows = errands.map(({ name, count, units }) => {
    const others = [...new Set(units)].filter((unit) => unit !== name);
    return `${count} × ${name}${others.length > 0 ? `, for ${[...new Set(units)].join(', ')}` : ''}`;
  });
  return ticked(heading, rows);
}

function ticked(heading: string, lines: string[]): Block[] {
  return [{ type: 'heading', text: heading }, ...lines.map((text): Block => ({ type: 'errand', text }))];
}

function listOf({ title, rules, armies, aids }: Subject, holdings: Holdings): PrintDocument {
  const { fetch, buy, ordered, paint } = errandsOf(holdings);
  const [lacking, unlinked] = [buy.filter(({ entry }) => entry), buy.filter(({ entry }) => !entry)];
  const papers = ['Roster cards', 'Quick reference', ...aids.map(({ label }) => label)];
  return {
    title,
    subtitle: `Packing list · ${rules}`,
    facts: (['needed', 'owned', 'painted'] as const).map((label) => ({
      label,
      value: String(holdings[label]),
    })),
    colour: armies[0]?.colour,
    columns: 1,
    onePage: false,
    blocks: [
      ...fetch.flatMap(({ location, errands }) => checklist(location || 'No place given', errands)),
      ...checklist('Not linked to the collection', unlinked),
      ...checklist('Still to buy', lacking),
      ...checklist('On order', ordered),
      ...checklist('Still to paint', paint),
      ...ticked('To play with', ['Dice', ...papers]),
    ],
  };
}

export const packingList: PrintableKind = (subject) => {
  const { holdings, armies } = subject;
  if (!holdings || armies.every(({ units }) => units.length === 0)) return [];
  return [
    {
      id: 'packing',
      label: 'Packing list',
      blurb: 'What to fetch from each box, and what the army lacks.',
      content: () => ({ layout: 'documents', documents: [listOf(subject, holdings())] }),
    },
  ];
};
