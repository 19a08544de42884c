import { counted } from '../../base/counted';
import { showNumber } from '../../base/locale';
import { nameOf } from '../../base/names';
import { OWNERSHIP_LABELS, quantityOf, type Entry } from '../../collection/entry';
import { sumsOf } from '../../collection/groups';
import { FIGURES, showDate, showMoney } from '../../collection/show';
import { paintedOf } from '../../collection/stages';
import type { Block, PrintDocument } from '../job';
import { inGroups, photoOf, type Stock, type StockContext } from '../stock';
import type { PrintableKind } from './printable';

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

function itemOf(entry: Entry, { stages, currency }: StockContext): Block {
  const { ownership, price, bought } = entry;
  const owned = ownership === 'owned';
  const lines = [
    joined(
      counted(quantityOf(entry), FIGURES),
      owned ? `${paintedOf(entry, stages)} painted` : OWNERSHIP_LABELS[ownership],
    ),
    joined(entry.maker, entry.range, entry.code, entry.scale, entry.period),
    joined(entry.location && `In ${entry.location}`, bought && `Bought ${showDate(bought)}`),
  ];
  const value = price === undefined ? '' : showMoney(price, currency);
  return {
    type: 'item',
    name: nameOf(entry),
    // Only what is owned counts towards the totals.
    value: owned || !value ? value : `(${value})`,
    lines: lines.filter(Boolean),
    photo: photoOf(entry),
  };
}

function catalogueOf(title: string, stock: Stock): PrintDocument {
  const { entries } = stock;
  const context = stock.context();
  const { stages, currency } = context;
  const { figures, painted, price } = sumsOf(entries, stages);
  const groups = inGroups(entries, ({ army }) => army);
  const headingOf = ({ name, entries }: (typeof groups)[number]): string => {
    const worth = sumsOf(entries, stages).price;
    return joined(name || 'In no army', worth > 0 && showMoney(worth, currency));
  };
  return {
    title,
    subtitle: 'Catalogue',
    facts: [
      { label: 'figures', value: showNumber(figures) },
      { label: 'painted', value: showNumber(painted) },
      ...(price > 0 ? [{ label: 'value', value: showMoney(price, currency) }] : []),
    ],
    columns: 2,
    onePage: false,
    blocks: groups.flatMap((group): Block[] => [
      ...(group.name || groups.length > 1 ? [{ type: 'heading' as const, text: headingOf(group) }] : []),
      ...group.entries.map((entry) => itemOf(entry, context)),
    ]),
  };
}

export const catalogue: PrintableKind = ({ title, stock }) => {
  if (!stock || stock.entries.length === 0) return [];
  return [
    {
      id: 'catalogue',
      label: 'Catalogue',
      blurb: 'Each entry with its photo and its price, army by army.',
      content: () => ({ layout: 'documents', documents: [catalogueOf(title, stock)] }),
    },
  ];
};
