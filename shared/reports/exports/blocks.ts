import { inWordOrder } from '../../base/word-order';
import { titleOf, type Drawing, type Exhibit, type Report } from '../model';
import type { ReportPhoto } from '../records';

/** A photo or a drawing, with the name that its file gets. */
export type Figure = { type: 'figure'; file: string; caption: string; alt: string } & (
  { photo: ReportPhoto; drawing?: undefined } | { drawing: Drawing; photo?: undefined }
);

/** A report from top to bottom. Each form has only to say how it writes these. */
export type Block =
  | { type: 'heading' | 'paragraph' | 'commentary'; text: string }
  | Exclude<Exhibit, { type: 'drawing' }>
  | Figure;

/** New pictures, by their files' names. A figure that has none is left out. */
export type Pictures = ReadonlyMap<string, Uint8Array>;

export function blocksOf({ parts }: Report): Block[] {
  let figures = 0;
  const fileFor = (stem: string, ending: string): string =>
    `${String(++figures).padStart(2, '0')}-${stem.toLowerCase().replace(/\W+/g, '-')}.${ending}`;
  return parts.flatMap((part): Block[] => {
    const prose = part.paragraphs.map((told) =>
      told
        .map(({ text }) => text.trim())
        .filter(Boolean)
        .join(' '),
    );
    const comments = part.commentary.flatMap(({ text }) => text.split(/\n\s*\n/)).map((text) => text.trim());
    const blocks: Block[] = [
      ...prose.filter(Boolean).map((text): Block => ({ type: 'paragraph', text })),
      ...comments.filter(Boolean).map((text): Block => ({ type: 'commentary', text })),
      ...part.photos.map((photo): Block => {
        const caption = photo.caption.trim();
        return {
          type: 'figure',
          file: fileFor(part.title, 'jpg'),
          photo,
          caption,
          alt: caption || part.title,
        };
      }),
      ...part.exhibits.map((exhibit): Block => {
        if (exhibit.type !== 'drawing') return exhibit;
        const { caption, alt } = exhibit;
        return { type: 'figure', file: fileFor(part.title, 'png'), drawing: exhibit, caption, alt };
      }),
    ];
    return blocks.length > 0 ? [{ type: 'heading', text: titleOf(part) }, ...blocks] : [];
  });
}

/** For a form that is drawn, in which a number after a right-to-left name must stay after it. */
export function drawnBlocksOf(report: Report): Block[] {
  return blocksOf(report).map((block): Block => {
    if (block.type === 'list') return { ...block, items: block.items.map(inWordOrder) };
    const isOurs = block.type === 'heading' || block.type === 'paragraph';
    return isOurs ? { ...block, text: inWordOrder(block.text) } : block;
  });
}

export function figuresOf(report: Report): Figure[] {
  return blocksOf(report).filter((block) => block.type === 'figure');
}

export function particularsInWords({ particulars }: Report): string {
  const isPlain = (label: string): boolean => ['Game', 'Event', 'Begun'].includes(label);
  const told = particulars.map(({ label, value }) => (isPlain(label) ? value : `${label}: ${value}`));
  return inWordOrder(told.join(' · '));
}

/** A row of a table, for a form that has no tables. */
export function rowInWords(head: string[], [first, ...cells]: string[]): string {
  const told = cells.map((cell, at) =>
    head[at + 1] === 'Fate' ? cell : `${head[at + 1]!.toLowerCase()} ${cell}`,
  );
  return `${first}: ${told.join(', ')}`;
}
