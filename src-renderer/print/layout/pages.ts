import type { Page } from '#shared/print/imposition';
import type { PrintJob } from '#shared/print/job';
import { PAPERS } from '#shared/print/paper';
import Paper from '../page/Paper.svelte';
import type { Watcher } from '../page-window';
import type { Batch } from './batch';
import { layOutCards } from './cards';
import { layOutDocuments } from './documents';
import { loaded } from './photos';
import { layOutPieces } from './pieces';
import { duplicate, settled, stamp } from './stamp';
import { layOutTestPage } from './test-page';

function batchesOf(job: PrintJob, stage: HTMLElement): AsyncGenerator<Batch> {
  const { content } = job;
  switch (content.layout) {
    case 'cards':
      return layOutCards({ ...job, content }, stage);
    case 'documents':
      return layOutDocuments({ ...job, content }, stage);
    case 'pieces':
      return layOutPieces({ ...job, content }, stage);
    case 'test-page':
      return layOutTestPage(job);
  }
}

/** Lends `work` a place out of sight where things are laid out at true size, to be measured. */
export async function withStage(job: PrintJob, work: (stage: HTMLElement) => Promise<void>): Promise<void> {
  const stage = document.body.appendChild(document.createElement('div'));
  stage.className = `stage ${job.settings.look}`;
  try {
    await work(stage);
  } finally {
    stage.remove();
  }
}

function drawPage(page: Page<HTMLElement>, { settings, content }: PrintJob): HTMLElement {
  const paper = stamp(Paper, { page, settings, cards: content.layout === 'cards' });
  paper.querySelectorAll('.slot').forEach((slot, index) => slot.append(duplicate(page.items[index]!.item)));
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
export function showPages(book: HTMLElement, job: PrintJob, { signal, onprogress }: Watcher): Promise<void> {
  setPaper(job);
  return withStage(job, async (stage) => {
    const warnings = new Set<string>();
    let pages = 0;
    for await (const batch of batchesOf(job, stage)) {
      signal?.throwIfAborted();
      for (const page of batch.pages) {
        const [drawn, old] = [drawPage(page, job), book.children[pages++]];
        if (old) old.replaceWith(drawn);
        else book.append(drawn);
      }
      if (batch.done === 1) while (book.children.length > pages) book.lastElementChild!.remove();
      for (const warning of batch.warnings ?? []) warnings.add(warning);
      onprogress({ done: batch.done, pages, warnings: [...warnings] });
      // Lets the window draw and answer between batches.
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }
    await Promise.all([...book.querySelectorAll('img')].map(loaded));
    await settled(book);
  });
}
