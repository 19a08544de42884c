import { packPieces } from '#shared/print/packing';
import { PAPERS } from '#shared/print/paper';
import Piece from '../page/Piece.svelte';
import type { Batch, JobOf } from './batch';
import { overflows } from './breaks';
import { tighten } from './flow';
import { stamp } from './stamp';

const TIGHTEST = 3;

export async function* layOutPieces(job: JobOf<'pieces'>, stage: HTMLElement): AsyncGenerator<Batch> {
  const packed = packPieces(job.content.pieces, PAPERS[job.settings.paper]);
  for (const [index, page] of packed.entries()) {
    const items = page.items.map((box) => ({ ...box, item: stamp(Piece, { part: box.item }) }));
    const faces = items.map(({ item }) => item);
    stage.replaceChildren(...faces);
    await tighten(stage, faces, TIGHTEST);
    // A piece has nowhere to run on to.
    const crowded = [...stage.querySelectorAll('[data-frame]')].filter(overflows);
    const warnings = crowded.map(
      (frame) => `"${frame.textContent.trim()}" is too long for its piece, and is cut short.`,
    );
    for (const frame of crowded) frame.classList.add('crowded');
    yield { pages: [{ ...page, items }], done: (index + 1) / packed.length, warnings };
  }
}
