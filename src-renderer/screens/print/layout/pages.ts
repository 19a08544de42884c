import { InputError } from '#shared/base/input-error';
import type { Page } from '#shared/print/imposition';
import type { PrintJob } from '#shared/print/job';
import { withSharedRules } from '#shared/print/shared-rules';
import { PAPERS, type Size } from '#shared/rules/paper';
import Paper from '../page/Paper.svelte';
import type { Watcher } from '../page-window';
import { loaded, type Album } from './album';
import type { Batch, JobOf, Workbench } from './batch';
import { decksOf, layOutDeck, NONE_CHOSEN } from './cards';
import { layOutDocuments } from './documents';
import { layOutPieces } from './pieces';
import { duplicate, pause, settled, stamp } from './stamp';
import { layOutTestPage } from './test-page';

/** Each deck, and then the pages of whatever rules the cards only name. */
async function* layOutCards(job: JobOf<'cards'>, bench: Workbench): AsyncGenerator<Batch> {
  const { cards, reference } = withSharedRules(job.content.cards, job.rules, job.settings);
  const decks = await decksOf({ ...job, content: { layout: 'cards', cards } }, bench);
  const parts = decks.map((deck) => ({ share: deck.content.cards.length, batches: layOutDeck(deck, bench) }));
  if (reference) {
    const batches = layOutDocuments(
      { ...job, content: { layout: 'documents', documents: [reference] } },
      bench,
    );
    parts.push({ share: 2, batches });
  }
  if (parts.length === 0) throw new InputError(NONE_CHOSEN);
  const whole = parts.reduce((sum, { share }) => sum + share, 0);
  let before = 0;
  for (const { share, batches } of parts) {
    for await (const batch of batches) yield { ...batch, done: (before + batch.done * share) / whole };
    before += share;
  }
}

function batchesOf(job: PrintJob, bench: Workbench): AsyncGenerator<Batch> {
  const { content } = job;
  switch (content.layout) {
    case 'cards':
      return layOutCards({ ...job, content }, bench);
    case 'documents':
      return layOutDocuments({ ...job, content }, bench);
    case 'pieces':
      return layOutPieces({ ...job, content }, bench);
    case 'test-page':
      return layOutTestPage(job);
  }
}

/** Lends `work` a stage in the job's look. */
export async function withStage(job: PrintJob, work: (stage: HTMLElement) => Promise<void>): Promise<void> {
  const stage = document.body.appendChild(document.createElement('div'));
  stage.className = `stage ${job.settings.look}`;
  try {
    await work(stage);
  } finally {
    stage.remove();
  }
}

function drawPage(page: Page<HTMLElement>, { settings }: PrintJob): HTMLElement {
  const paper = stamp(Paper, { page, settings, cards: page.items.some(({ item }) => item.matches('.card')) });
  paper.querySelectorAll('.slot').forEach((slot, index) => {
    const { item } = page.items[index]!;
    slot.append(item.parentElement?.matches('.slot') ? duplicate(item) : item);
  });
  return paper;
}

/** Without a page size of its own, Chromium shrinks the page to fit margins of its choosing. */
function setPaper(job: PrintJob): void {
  const { width, height } = PAPERS[job.settings.paper];
  const rule = `@page { size: ${width}mm ${height}mm; margin: 0 }`;
  const sheet = document.adoptedStyleSheets[0] ?? new CSSStyleSheet();
  sheet.replaceSync(rule);
  document.adoptedStyleSheets = [sheet];
  document.title = job.title;
}

/** Fills `book` with a job's pages. Each takes the place of an older one, so that a preview keeps its place. */
export function showPages(
  book: HTMLElement,
  job: PrintJob,
  album: Album,
  { signal, onprogress }: Watcher,
): Promise<void> {
  setPaper(job);
  return withStage(job, async (stage) => {
    const warnings = new Set<string>();
    const sizes = new Map<string, Size>();
    let [pages, cards] = [0, 0];
    for await (const batch of batchesOf(job, { stage, album, signal })) {
      signal?.throwIfAborted();
      for (const page of batch.pages) {
        const [drawn, old] = [drawPage(page, job), book.children[pages++]];
        if (old) old.replaceWith(drawn);
        else book.append(drawn);
      }
      if (batch.done === 1) while (book.children.length > pages) book.lastElementChild!.remove();
      for (const warning of batch.warnings ?? []) warnings.add(warning);
      if (batch.size) sizes.set(JSON.stringify(batch.size), batch.size);
      cards += batch.cards ?? 0;
      onprogress({ done: batch.done, pages, cards, sizes: [...sizes.values()], warnings: [...warnings] });
      await pause(signal);
    }
    await Promise.all([...book.querySelectorAll('img')].map(loaded));
    await settled(book);
  });
}
