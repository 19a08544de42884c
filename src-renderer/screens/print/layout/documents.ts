import { blankPage, type Page } from '#shared/print/imposition';
import type { Block, Photo, PrintDocument } from '#shared/print/job';
import { HOUSE_COLOUR } from '#shared/print/subject';
import { PAPERS, type Size } from '#shared/rules/paper';
import DocumentPage from '../page/DocumentPage.svelte';
import type { Batch, JobOf, Workbench } from './batch';
import { runOn, tighten } from './flow';
import { hangPhotos, type Hanging } from './photos';
import { stamp } from './stamp';

const POINTS = { usual: 9, onePage: [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6.1] };

export function wholePage(item: HTMLElement, paper: Size): Page<HTMLElement> {
  return { ...blankPage(paper), items: [{ x: 0, y: 0, ...paper, item }] };
}

async function setIn(
  points: number,
  document: PrintDocument,
  size: Size,
  bench: Workbench,
): Promise<HTMLElement[]> {
  const draw = (first: boolean): HTMLElement => stamp(DocumentPage, { document, size, points, first });
  const flow = { faces: [draw(true)], another: () => draw(false) };
  bench.stage.replaceChildren(...flow.faces);
  await tighten(bench.stage, flow.faces, 0);
  await runOn(bench, [flow]);
  return flow.faces;
}

/** Its pages in the largest type that keeps it to one, if that is asked for and can be done. */
async function pagesOf(document: PrintDocument, size: Size, bench: Workbench): Promise<HTMLElement[]> {
  let sizes = document.onePage ? POINTS.onePage.filter((points) => points >= (document.points ?? 0)) : [];
  let best;
  while (sizes.length > 0) {
    const middle = sizes.length >> 1;
    const pages = await setIn(sizes[middle]!, document, size, bench);
    if (pages.length === 1) best = pages;
    sizes = pages.length === 1 ? sizes.slice(0, middle) : sizes.slice(middle + 1);
  }
  return best ?? setIn(document.points ?? POINTS.usual, document, size, bench);
}

/** Whoever has a picture's frame in a block, in the order that they are drawn. */
function framedIn(block: Block): { name: string; photo?: Photo }[] {
  if (block.type === 'figure')
    return block.photo ? [{ name: block.caption || block.file, photo: block.photo }] : [];
  if (block.type !== 'bracket') return block.type === 'item' ? [block] : [];
  const bouts = block.columns.flatMap((column) => column.bouts);
  return bouts.flatMap(({ sides }) => sides.filter(({ photo }) => photo));
}

export async function* layOutDocuments(job: JobOf<'documents'>, bench: Workbench): AsyncGenerator<Batch> {
  const { documents } = job.content;
  const paper = PAPERS[job.settings.paper];
  for (const [index, document] of documents.entries()) {
    const pages = await pagesOf(document, paper, bench);
    const framed = document.blocks.flatMap(framedIn).values();
    for (const [at, page] of pages.entries()) {
      bench.stage.replaceChildren(page);
      const hangings = [...page.querySelectorAll('.art')].flatMap((frame): Hanging[] => {
        const { name, photo } = framed.next().value!;
        const colour = document.colour ?? HOUSE_COLOUR;
        return photo ? [{ frame, photo, name, colour }] : [];
      });
      const warnings = await hangPhotos(hangings, job.settings.look === 'ink', bench);
      const done = (index + (at + 1) / pages.length) / documents.length;
      yield { pages: [wholePage(page, paper)], done, warnings };
    }
  }
}
