import { getDocument, OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** In millimetres from the page's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MeasuredPage {
  width: number;
  height: number;
  /** The bounds of each filled shape, and of each line or outline. */
  fills: Box[];
  strokes: Box[];
  images: (Box & { dpi: number })[];
  /** Runs of text. `x` and `y` are the start of the baseline, and `turn` is in degrees clockwise. */
  runs: { text: string; x: number; y: number; length: number; points: number; turn: number }[];
  text: string;
}

const MM = 25.4 / 72;

function boundsOf(matrix: number[], rectangle: number[]): Box {
  const [left, top, right, bottom] = Util.getAxialAlignedBoundingBox(rectangle, matrix);
  return { x: left * MM, y: top * MM, width: (right - left) * MM, height: (bottom - top) * MM };
}

/** Each subpath's bounds, control points included. */
function subpaths(ops: number[], numbers: number[]): number[][] {
  const counts = { [OPS.moveTo]: 2, [OPS.lineTo]: 2, [OPS.curveTo]: 6, [OPS.closePath]: 0 };
  const paths: number[][] = [];
  let at = 0;
  for (const op of ops) {
    const taken = numbers.slice(at, (at += counts[op] ?? 4));
    if (op === OPS.rectangle) paths.push([taken[0], taken[1], taken[0] + taken[2], taken[1] + taken[3]]);
    else if (op === OPS.moveTo) paths.push(taken);
    else paths.at(-1)!.push(...taken);
  }
  return paths.map((path) => {
    const [xs, ys] = [0, 1].map((axis) => path.filter((_, index) => index % 2 === axis));
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  });
}

async function shapesOn(page: PDFPageProxy, view: number[]) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const shapes: Pick<MeasuredPage, 'fills' | 'strokes' | 'images'> = { fills: [], strokes: [], images: [] };
  const saved: number[][] = [];
  let matrix = view;
  // pdfjs may hand over one path in several parts.
  const parts: number[][][] = [];
  const path = () =>
    subpaths(
      parts.flatMap(([ops]) => ops),
      parts.flatMap(([, numbers]) => numbers),
    ).map((each) => boundsOf(matrix, each));
  fnArray.forEach((op, index) => {
    const args = argsArray[index];
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (op === OPS.restore || op === OPS.paintFormXObjectEnd) matrix = saved.pop()!;
    if (op === OPS.transform) matrix = Util.transform(matrix, args);
    if (op === OPS.paintFormXObjectBegin && args[0]) matrix = Util.transform(matrix, args[0]);
    if (op === OPS.constructPath) parts.push(args);
    if (op === OPS.fill || op === OPS.eoFill) shapes.fills.push(...path());
    if (op === OPS.stroke) shapes.strokes.push(...path());
    if (op !== OPS.constructPath) parts.length = 0;
    if (op === OPS.paintImageXObject) {
      const inches = Math.hypot(matrix[0], matrix[1]) / 72;
      shapes.images.push({ ...boundsOf(matrix, [0, 0, 1, 1]), dpi: args[1] / inches });
    }
  });
  return shapes;
}

async function measure(page: PDFPageProxy): Promise<MeasuredPage> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const runs = items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [a, b, c, d, x, y] = Util.transform(transform, item.transform);
    const turn = (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
    return [
      { text: item.str, x: x * MM, y: y * MM, length: item.width * MM, points: Math.hypot(c, d), turn },
    ];
  });
  const text = runs.map((run) => run.text).join(' ');
  return { width: width * MM, height: height * MM, ...(await shapesOn(page, transform)), runs, text };
}

/** What is really on each page of a PDF. */
export async function measurePdf(bytes: Uint8Array): Promise<MeasuredPage[]> {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  try {
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await measure(await pdf.getPage(number)));
    return pages;
  } finally {
    await pdf.destroy();
  }
}

export const TOLERANCE_MM = 0.2;

/** The filled shapes of a size, to within the tolerance. Shapes that lie on one another count once. */
export function shapesOfSize({ fills }: MeasuredPage, width: number, height: number): Box[] {
  const near = (a: number, b: number, within = TOLERANCE_MM) => Math.abs(a - b) <= within;
  return fills
    .filter((box) => near(box.width, width) && near(box.height, height))
    .filter(
      (box, index, all) => index === all.findIndex(({ x, y }) => near(x, box.x, 1) && near(y, box.y, 1)),
    );
}

export const runsIn = ({ runs }: MeasuredPage, { x, y, width, height }: Box) =>
  runs.filter((run) => run.x >= x && run.x <= x + width && run.y >= y && run.y <= y + height);

/** Text without its spaces, which a PDF does not keep faithfully, and in one Unicode form. */
export const squeezed = (text: string) => text.normalize('NFKC').replace(/\s+/g, '');

export const textIn = (page: MeasuredPage, box: Box) =>
  squeezed(
    runsIn(page, box)
      .map(({ text }) => text)
      .join(''),
  );
