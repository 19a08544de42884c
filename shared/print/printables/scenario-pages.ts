import type { Section } from '../../scenarios/briefing';
import type { Block, PrintDocument } from '../job';
import { layingOut, mapOf, type PrintedMap } from '../map';
import type { Printable, PrintableKind } from './printable';
import { rosterCards } from './roster-cards';

function blocksOf(sections: Section[]): Block[] {
  return sections.flatMap(({ title, paragraphs }): Block[] => [
    { type: 'heading', text: title },
    ...paragraphs.map((paragraph): Block => ({ type: 'paragraph', ...paragraph })),
  ]);
}

/** Each side's orders are printed apart from the other's, except in the umpire's copy. */
export const scenarioPages: PrintableKind = (subject) => {
  const { scenario, rules, reinforced = [] } = subject;
  if (!scenario) return [];
  const { title, length, open, sides, umpire } = scenario;
  const colours = sides.map(({ colour }) => colour);
  const page = (subtitle: string, blocks: Block[], colour?: string): PrintDocument => ({
    title,
    subtitle,
    facts: [{ label: length.turns === 1 ? length.noun : `${length.noun}s`, value: String(length.turns) }],
    colour,
    columns: 1,
    onePage: true,
    points: 9,
    blocks,
  });
  const briefingOn = (map: PrintedMap): PrintDocument[] => [
    page(rules, [map, ...blocksOf(open)]),
    page('Laying out the table', [map, { type: 'table', striped: true, ...layingOut(map) }]),
  ];
  const orders = sides.map(({ name, colour, secret, map }) =>
    page(`Secret orders for ${name}`, [...blocksOf(secret), mapOf(map, colours)], colour),
  );
  const notes = umpire.secret.length > 0 ? [page('For the umpire alone', blocksOf(umpire.secret))] : [];
  const printable = (id: string, label: string, blurb: string, documents: PrintDocument[]): Printable => ({
    id,
    label,
    blurb,
    content: () => ({ layout: 'documents', documents }),
  });
  return [
    printable(
      'map',
      'Map and briefing',
      'What both sides know, and how to lay out the table.',
      briefingOn(mapOf(scenario.map, colours)),
    ),
    ...sides.map(({ name }, side) =>
      printable(`orders-${side + 1}`, `Orders for ${name}`, 'Secret. For that side’s player alone.', [
        orders[side]!,
      ]),
    ),
    ...reinforced.flatMap((army, side) =>
      rosterCards({ ...subject, armies: [army] }).map((cards) => ({
        ...cards,
        id: `cards-${side + 1}`,
        label: `Cards for ${sides[side]!.name}`,
        blurb: 'Secret. That side’s units, with its reinforcements.',
      })),
    ),
    printable('umpire', 'Umpire’s copy', 'Everything: both sides’ secrets, and the events.', [
      ...briefingOn(mapOf(umpire.map, colours)),
      ...orders,
      ...notes,
    ]),
  ];
};
