import { packParts, partsOf, type Part } from '#shared/print/packing';
import { PAPERS, type Size } from '#shared/rules/paper';
import Piece from '../page/Piece.svelte';
import PieceRunOn from '../page/PieceRunOn.svelte';
import type { Batch, JobOf, Workbench } from './batch';
import { runOn, tighten } from './flow';
import { stamp } from './stamp';

const TIGHTEST = 4;
const RUN_ON = { width: 25, height: 25 };

type Drawn = Size & { item: HTMLElement };

/** Each part, followed by squares for any of its words that it cannot hold. Parts that are alike are drawn once. */
async function drawParts(parts: Part[], bench: Workbench): Promise<Drawn[]> {
  const keys = parts.map((part) => JSON.stringify(part));
  const drawings = [...new Map(keys.map((key, index) => [key, parts[index]!]))].map(([key, part]) => {
    const item = stamp(Piece, { part });
    const flows = [...item.querySelectorAll<HTMLElement>('.field')].map((field) => ({
      faces: [field],
      another: () => stamp(PieceRunOn, { piece: part.piece, side: RUN_ON.width }),
    }));
    return { key, part, item, flows };
  });
  const flows = drawings.flatMap((drawing) => drawing.flows);
  bench.stage.replaceChildren(...drawings.map(({ item }) => item));
  await tighten(
    bench.stage,
    flows.map(({ faces }) => faces[0]!),
    TIGHTEST,
  );
  await runOn(bench, flows);
  const drawn = new Map(
    drawings.map(({ key, part: { width, height }, item, flows }) => [
      key,
      [
        { width, height, item },
        ...flows.flatMap(({ faces }) => faces.slice(1).map((item) => ({ ...RUN_ON, item }))),
      ],
    ]),
  );
  return keys.flatMap((key) => drawn.get(key)!);
}

export async function* layOutPieces(job: JobOf<'pieces'>, bench: Workbench): AsyncGenerator<Batch> {
  const paper = PAPERS[job.settings.paper];
  const parts = job.content.pieces.flatMap((piece) => partsOf(piece, paper));
  yield { pages: packParts(await drawParts(parts, bench), paper), done: 1 };
}
