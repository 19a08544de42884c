import { changeDpiBlob } from 'changedpi';
import { InputError } from '#shared/base/input-error';
import { notBegun, type PrintProgress } from '#shared/print/api';
import type { FigureBlock, PrintJob } from '#shared/print/job';
import { cardSize } from '#shared/print/settings';
import { INCH } from '#shared/rules/paper';
import { develop } from '../../../parts/photos/develop';
import { createAlbum, DOTS } from './album';
import type { JobOf, Workbench } from './batch';
import { decksOf, drawCards, drawCover, NONE_CHOSEN } from './cards';
import { earlyLayout, selfContainedStyles } from './embedding';
import { withStage } from './pages';
import { duplicate } from './stamp';

/** Each drawing has to parse its fonts afresh, so several cards share one. */
const CARDS_AT_ONCE = 8;
const DPI = 300;

/** The faces in one tall image, `pitch` CSS pixels apart. */
async function drawing(
  faces: HTMLElement[],
  look: string,
  width: number,
  pitch: number,
): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  holder.className = `stage ${look}`;
  holder.style.visibility = 'visible';
  holder.append(Object.assign(document.createElement('style'), { textContent: await selfContainedStyles() }));
  faces.forEach((face, index) => (holder.appendChild(duplicate(face)).style.top = `${index * pitch}px`));
  holder.append(earlyLayout());
  // XML has no way to write these, even escaped.
  const markup = new XMLSerializer()
    .serializeToString(holder)
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
  const size = `width="${Math.ceil(width)}" height="${pitch * faces.length}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${markup}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

type Take = (name: string, png: ArrayBuffer) => Promise<void>;

/** Takes a few cards' pictures at a time, and says how many cards and pictures each turn has added. */
async function* picturesOf(
  deck: JobOf<'cards'>,
  bench: Workbench,
  take: Take,
): AsyncGenerator<{ cards: number; pictures: number; warnings: string[] }> {
  const { content, settings } = deck;
  const { width, height } = cardSize(settings);
  const canvas = new OffscreenCanvas(Math.round((width / INCH) * DPI), Math.round((height / INCH) * DPI));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const [across, down] = [Math.round((width / INCH) * 96), Math.round((height / INCH) * 96)];
  const pitch = down + 2;
  for (let start = 0; start < content.cards.length; start += CARDS_AT_ONCE) {
    const cards = content.cards.slice(start, start + CARDS_AT_ONCE);
    const { faces, warnings } = await drawCards(cards, deck, bench);
    const named = cards.flatMap((card, index) => {
      const name = `${card.face.name} ${card.tag ?? ''}`.trim();
      const cover = drawCover(card, deck);
      return [
        ...faces[index]!.map((face, side) => ({ face, name: side === 0 ? name : `${name} ${side + 1}` })),
        ...(cover ? [{ face: cover, name: `${name} back` }] : []),
      ];
    });
    const image = await drawing(
      named.map(({ face }) => face),
      settings.look,
      canvas.width / DOTS + 1,
      pitch,
    );
    for (const [index, { name }] of named.entries()) {
      context.reset();
      context.drawImage(image, 0, index * pitch, across, down, 0, 0, canvas.width, canvas.height);
      // Without its density, other programs place it at three times its true size.
      const png = await changeDpiBlob(await canvas.convertToBlob(), DPI);
      await take(name, await png.arrayBuffer());
    }
    yield { cards: cards.length, pictures: named.length, warnings };
  }
}

/** One that cannot be read is left out. */
async function takeFigures(figures: FigureBlock[], take: Take): Promise<void> {
  for (const figure of figures) {
    const bytes = await develop(figure);
    if (bytes) await take(figure.file, bytes);
  }
}

/**
 * Hands `take` a PNG at 300 dpi of each face of each card, once however many copies were asked for. A picture is
 * passed on alone, so it keeps all its rules. Of documents, it takes their figures.
 */
export function takePictures(
  job: PrintJob,
  onprogress: (progress: PrintProgress) => void,
  take: Take,
): Promise<void> {
  const { content } = job;
  const blocks = content.layout === 'documents' ? content.documents.flatMap(({ blocks }) => blocks) : [];
  const figures = blocks.filter((block) => block.type === 'figure');
  if (figures.length > 0) return takeFigures(figures, take);
  if (content.layout !== 'cards') throw new InputError('Only cards can be saved as PNG. Save this as a PDF.');
  const chosen = content.cards.filter(({ copies }) => copies > 0).length;
  if (chosen === 0) throw new InputError(NONE_CHOSEN);
  return withStage(job, async (stage) => {
    const bench = { stage, album: createAlbum() };
    const progress = notBegun();
    for (const deck of await decksOf({ ...job, content }, bench)) {
      progress.sizes.push(cardSize(deck.settings));
      for await (const { cards, pictures, warnings } of picturesOf(deck, bench, take)) {
        progress.warnings.push(...warnings);
        progress.pages += pictures;
        progress.cards += cards;
        onprogress({ ...progress, done: progress.cards / chosen });
      }
    }
  });
}
