import type { Report } from '../model';
import { figuresOf, type Figure, type Pictures } from './blocks';
import { reportAsBbcode, reportAsMarkdown, reportAsText, type Address } from './markup';
import { reportAsPage } from './page';

/** By the ending of its file. A PDF is printed, like any other. */
export const FORMS = ['html', 'md', 'bbcode', 'txt'] as const;
export type Form = (typeof FORMS)[number];

export interface Saved {
  text: string;
  /** The files that go beside it, by their paths from there. */
  pictures: Map<string, Uint8Array>;
  warnings: string[];
}

/** `develop` makes a new, small picture of each figure that it can read. Those that are not in the text go in `folder`. */
export async function saveAs(
  form: Form,
  report: Report,
  folder: string,
  develop: (figures: Figure[]) => Promise<Pictures>,
): Promise<Saved> {
  const figures = form === 'txt' ? [] : figuresOf(report).filter(({ photo }) => photo || form !== 'html');
  const made: Pictures = figures.length > 0 ? await develop(figures) : new Map();
  const warnings = figures
    .filter(({ file }) => !made.has(file))
    .map(({ alt }) => `The picture “${alt}” is missing or cannot be read, and was left out.`);
  if (form === 'html') return { text: await reportAsPage(report, made), pictures: new Map(), warnings };
  const addressOf: Address = ({ file }) => (made.has(file) ? `${folder}/${file}` : undefined);
  const write = { md: reportAsMarkdown, bbcode: reportAsBbcode, txt: reportAsText }[form];
  const pictures = new Map([...made].map(([file, bytes]) => [`${folder}/${file}`, bytes]));
  return { text: write(report, addressOf), pictures, warnings };
}
