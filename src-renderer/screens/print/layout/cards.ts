import { InputError } from '#shared/base/input-error';
import { cardGrid, imposeSheet, leavesOf, type Leaf } from '#shared/print/imposition';
import type { Card, PrintJob } from '#shared/print/job';
import { cardSize } from '#shared/print/settings';
import BoxLabel from '../page/BoxLabel.svelte';
import CardCover from '../page/CardCover.svelte';
import CardFront from '../page/CardFront.svelte';
import CardRunOn from '../page/CardRunOn.svelte';
import type { Batch, JobOf, Workbench } from './batch';
import { runOn, tighten } from './flow';
import { hangPhotos } from './photos';
import { stamp } from './stamp';

const TIGHTEST = 5;

/** The first batch is small, so that the preview answers at once. */
const BATCH = { first: 9, later: 45 };

/** Each card's faces, in order, and any warnings about their photos. */
export async function drawCards(
  cards: Card[],
  { settings, rules }: JobOf<'cards'>,
  bench: Workbench,
): Promise<{ faces: HTMLElement[][]; warnings: string[] }> {
  const size = cardSize(settings);
  const { stage, album } = bench;
  album.fetch(cards.map(({ photo }) => photo));
  const flows = cards.map((card) => ({
    faces: [stamp(card.boxLabel ? BoxLabel : CardFront, { card, size, rules })],
    another: () => stamp(CardRunOn, { card, size, rules }),
  }));
  const fronts = flows.map(({ faces }) => faces[0]!);
  stage.replaceChildren(...fronts);
  await tighten(stage, fronts, TIGHTEST);
  await runOn(bench, flows);
  const hangings = cards.flatMap(({ photo, face: { name }, colour }, index) => {
    const frame = flows[index]!.faces.map((face) => face.querySelector('.art')).find(Boolean);
    return photo && frame ? [{ frame, photo, name, colour }] : [];
  });
  const warnings = await hangPhotos(hangings, settings.look === 'ink', bench);
  return { faces: flows.map(({ faces }) => faces), warnings };
}

export function drawCover(card: Card, { settings, rules }: PrintJob): HTMLElement | undefined {
  return settings.sides === 'fronts'
    ? undefined
    : stamp(CardCover, { card, size: cardSize(settings), rules });
}

export async function* layOutCards(job: JobOf<'cards'>, bench: Workbench): AsyncGenerator<Batch> {
  const { settings } = job;
  const { cards } = job.content;
  if (cards.length === 0) throw new InputError('No cards are chosen. Choose at least one.');
  const grid = cardGrid(settings);
  const waiting: Leaf<HTMLElement>[] = [];
  for (let start = 0; start < cards.length;) {
    const batch = cards.slice(start, start + (start === 0 ? BATCH.first : BATCH.later));
    start += batch.length;
    const { faces, warnings } = await drawCards(batch, job, bench);
    batch.forEach((card, index) => {
      const cover = drawCover(card, job);
      for (let copy = 0; copy < card.copies; copy++) waiting.push(...leavesOf(faces[index]!, cover));
    });
    const pages = [];
    while (waiting.length >= (start < cards.length ? grid.cells.length : 1)) {
      pages.push(...imposeSheet(waiting.splice(0, grid.cells.length), grid, settings));
    }
    yield { pages, done: start / cards.length, warnings };
  }
}
