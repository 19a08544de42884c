import { counted } from '../../base/counted';
import { nameOf } from '../../base/names';
import { OWNERSHIP_LABELS, quantityOf, type Entry } from '../../collection/entry';
import { FIGURES } from '../../collection/show';
import { totalsOf, type Stage } from '../../collection/stages';
import type { Card } from '../job';
import { inGroups, photoOf, type Stock } from '../stock';
import { HOUSE_COLOUR } from '../subject';
import { cardsContent, type PrintableKind } from './printable';

/** Eight fit a sheet of Letter, and nine of A4. */
const LABEL = { width: 95, height: 65 };

const distinct = (texts: (string | undefined)[]): string => [...new Set(texts)].filter(Boolean).join(', ');

function labelOf(name: string, entries: Entry[], stages: readonly Stage[], colour: string): Card {
  const { figures, painted } = totalsOf(entries, stages);
  const rows = entries.map((entry) => [nameOf(entry), String(quantityOf(entry))]);
  return {
    id: entries[0]!.id,
    face: {
      name,
      subtitle: distinct(entries.flatMap(({ scale, period }) => [scale, period])),
      cost: `${counted(figures, FIGURES)}, ${painted} painted`,
      flags: [],
      stats: [],
      tables: [{ title: '', head: ['Contents', 'Figures'], rows }],
      rules: [],
      tracks: [],
    },
    army: '',
    rules: '',
    colour,
    photo: entries.map(photoOf).find(Boolean),
    boxLabel: true,
  };
}

/** A label names all that is in its box, chosen or not. An entry that gives no place has a label to itself. */
function labelsOf(stock: Stock, colour: string): Card[] {
  const chosen = new Set(stock.entries.map(({ id }) => id));
  const isChosen = ({ id }: Entry): boolean => chosen.has(id);
  const { everything, stages } = stock.context();
  const owned = everything.filter(({ ownership }) => ownership === 'owned');
  return inGroups(owned, ({ location }) => location).flatMap(({ name, entries }) => {
    if (name) return entries.some(isChosen) ? [labelOf(name, entries, stages, colour)] : [];
    return entries.filter(isChosen).map((entry) => labelOf(nameOf(entry), [entry], stages, colour));
  });
}

function whyNone({ entries }: Stock): string | undefined {
  if (entries.some(({ ownership }) => ownership === 'owned')) return undefined;
  if (entries.length === 0) {
    return (
      'A label lists the figures of your collection that are kept in one place, and none of this army’s units is linked to any. ' +
      'Link its units on the army’s page, or choose “Add to the collection” from its menu.'
    );
  }
  const states = distinct(entries.map(({ ownership }) => OWNERSHIP_LABELS[ownership].toLowerCase()));
  return `Only figures that you own have labels, and these are marked as ${states}. Mark them as owned in the collection.`;
}

export const boxLabels: PrintableKind = ({ stock, armies, holdings }) => {
  if (!stock) return [];
  const cards = (): Card[] => labelsOf(stock, holdings ? armies[0]!.colour : HOUSE_COLOUR);
  return [
    {
      id: 'labels',
      label: 'Box labels',
      blurb: `A label of ${LABEL.width} × ${LABEL.height} mm for each place where these are kept, with all that is in it.`,
      fixed: { size: 'own', ownSize: LABEL, sides: 'fronts', merge: false },
      lacking: () => whyNone(stock),
      cards,
      content: ({ copies }) => cardsContent(cards(), copies),
    },
  ];
};
