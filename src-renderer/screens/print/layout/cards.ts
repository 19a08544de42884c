import { cardGrid, imposeSheet, leavesOf, type Leaf } from '#shared/print/imposition';
import type { Card, PrintJob } from '#shared/print/job';
import { cardSize } from '#shared/print/settings';
import BoxLabel from '../page/BoxLabel.svelte';
import CardCover from '../page/CardCover.svelte';
import CardFront from '../page/CardFront.svelte';
import CardRunOn from '../page/CardRunOn.svelte';
import RecipeFront from '../page/RecipeFront.svelte';
import type { Batch, JobOf, Workbench } from './batch';
import { setDatasheets, sizeFor } from './datasheets';
import { runOn, tighten } from './flow';
import { hangPhotos } from './photos';
import { stamp } from './stamp';

export const NONE_CHOSEN = 'No cards are chosen. Choose at least one.';

const TIGHTEST = 5;

/** The first batch is small, so that the preview answers at once. */
const BATCH = { first: 9, later: 45 };

/**
 * A job's chosen cards as decks of one size each: plain cards, and datasheets. Those that are not chosen count
 * towards the size, so that a card which is printed again matches its deck.
 */
export async function decksOf(job: JobOf<'cards'>, bench: Workbench): Promise<JobOf<'cards'>[]> {
  const { cards } = job.content;
  const chosen = cards.filter(({ copies }) => copies > 0);
  const [plain, sheets] = [chosen.filter(({ sheet }) => !sheet), chosen.filter(({ sheet }) => sheet)];
  const decks: JobOf<'cards'>[] =
    plain.length > 0 ? [{ ...job, content: { layout: 'cards', cards: plain } }] : [];
  if (sheets.length === 0) return decks;
  const { width, height } = await sizeFor(
    cards.filter(({ sheet }) => sheet),
    job,
    bench,
  );
  const settings = { ...job.settings, size: 'own' as const, ownSize: { width, height } };
  return [...decks, { ...job, settings, content: { layout: 'cards', cards: sheets } }];
}

async function setPlain(
  cards: Card[],
  { settings, rules }: JobOf<'cards'>,
  bench: Workbench,
): Promise<HTMLElement[][]> {
  const size = cardSize(settings);
  const flows = cards.map((card) => ({
    faces: [stamp(card.boxLabel ? BoxLabel : card.recipe ? RecipeFront : CardFront, { card, size, rules })],
    another: () => stamp(CardRunOn, { card, size, rules }),
  }));
  const fronts = flows.map(({ faces }) => faces[0]!);
  bench.stage.replaceChildren(...fronts);
  await tighten(bench.stage, fronts, TIGHTEST);
  await runOn(bench, flows);
  return flows.map(({ faces }) => faces);
}

/** The faces of some cards of a deck, in order, and any warnings about their photos. */
export async function drawCards(
  cards: Card[],
  deck: JobOf<'cards'>,
  bench: Workbench,
): Promise<{ faces: HTMLElement[][]; warnings: string[] }> {
  bench.album.fetch(cards.map(({ photo }) => photo));
  const faces = await (cards[0]!.sheet ? setDatasheets : setPlain)(cards, deck, bench);
  const hangings = cards.flatMap(({ photo, face: { name }, colour }, index) => {
    const frame = faces[index]!.map((face) => face.querySelector('.art')).find(Boolean);
    return photo && frame ? [{ frame, photo, name, colour }] : [];
  });
  return { faces, warnings: await hangPhotos(hangings, deck.settings.look === 'ink', bench) };
}

export function drawCover(card: Card, { settings, rules }: PrintJob): HTMLElement | undefined {
  return settings.sides === 'fronts'
    ? undefined
    : stamp(CardCover, { card, size: cardSize(settings), rules });
}

export async function* layOutDeck(deck: JobOf<'cards'>, bench: Workbench): AsyncGenerator<Batch> {
  const { settings } = deck;
  const { cards } = deck.content;
  const grid = cardGrid(settings);
  const waiting: Leaf<HTMLElement>[] = [];
  for (let start = 0; start < cards.length;) {
    const batch = cards.slice(start, start + (start === 0 ? BATCH.first : BATCH.later));
    start += batch.length;
    const { faces, warnings } = await drawCards(batch, deck, bench);
    const leaves = batch.flatMap((card, index) => {
      const once = leavesOf(faces[index]!, drawCover(card, deck));
      return Array.from({ length: card.copies }, () => once).flat();
    });
    for (const leaf of leaves) waiting.push(leaf);
    const pages = [];
    while (waiting.length >= (start < cards.length ? grid.cells.length : 1)) {
      pages.push(...imposeSheet(waiting.splice(0, grid.cells.length), grid, settings));
    }
    yield { pages, done: start / cards.length, warnings, cards: leaves.length, size: cardSize(settings) };
  }
}
