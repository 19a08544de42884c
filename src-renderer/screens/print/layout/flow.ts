import type { Workbench } from './batch';
import { findBreak, overflows } from './breaks';
import { pause, settled } from './stamp';

/** A card or a document. Each of its faces has one or more frames, marked `data-frame`, which hold its blocks. */
export interface Flow {
  faces: HTMLElement[];
  /** Draws an empty face for what runs on. */
  another(): HTMLElement;
}

/** No frame holds this many blocks. The rest wait their turn, so that a long document is not laid out whole for every page. */
const MOST_BLOCKS = 120;
const ROUNDS_UNPAUSED = 8;

export const framesOf = (face: HTMLElement): Element[] => [...face.querySelectorAll('[data-frame]')];

/** Lists the cells of each table that is wider than its frame, where breaking words would garble it. */
function stackWideTables(faces: HTMLElement[]): void {
  const tables = faces.flatMap((face) => [...face.querySelectorAll('table')]);
  for (const table of tables) table.classList.remove('stacked');
  const wide = tables.filter((table) => table.getBoundingClientRect().right > rightOf(table.parentElement!));
  for (const table of wide) table.classList.add('stacked');
}

const rightOf = (frame: Element): number => frame.getBoundingClientRect().right + 0.5;

/** Raises each face's `data-tight` until it fits or reaches `tightest`. Its style says what each step gives up. */
export async function tighten(stage: HTMLElement, faces: HTMLElement[], tightest: number): Promise<void> {
  let loose = faces;
  for (let step = 0; step <= tightest && loose.length > 0; step++) {
    for (const face of loose) face.dataset.tight = String(step);
    await settled(stage);
    stackWideTables(loose);
    loose = loose.filter((face) => framesOf(face).some(overflows));
  }
}

/** Moves what overflows each flow's first frame on to further frames and faces, and then numbers the faces. */
export async function runOn({ stage, signal }: Workbench, flows: Flow[]): Promise<void> {
  let open = flows.map((flow) => {
    const frames = framesOf(flow.faces[0]!);
    const waiting = [...frames[0]!.children].slice(MOST_BLOCKS);
    for (const block of waiting) block.remove();
    return { flow, frames, waiting };
  });
  for (let round = 1; open.length > 0; round++) {
    if (round % ROUNDS_UNPAUSED === 0) await pause(signal);
    await settled(stage);
    const breaks = open.map(({ frames }) => findBreak(frames[0]!));
    open = open.flatMap(({ flow, frames, waiting }, index) => {
      const rest = breaks[index]?.() ?? [];
      rest.push(...waiting.splice(0, MOST_BLOCKS - rest.length));
      if (rest.length === 0) return [];
      if (frames.length === 1) flow.faces.push(stage.appendChild(flow.another()));
      const next = frames.length > 1 ? frames.slice(1) : framesOf(flow.faces.at(-1)!);
      next[0]!.append(...rest);
      return [{ flow, frames: next, waiting }];
    });
  }
  for (const { faces } of flows.filter((flow) => flow.faces.length > 1)) {
    const of = faces[0]!.matches('.card') ? ' of ' : '/';
    faces.forEach((face, index) =>
      face.querySelector('[data-folio]')?.append(`${index + 1}${of}${faces.length}`),
    );
  }
}
