import { searcher } from '#shared/base/search';
import { chaptersOf, CONTENTS_PAGE, htmlOf, sectionsOf, type Section } from './markdown';

const byName = (files: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(files).map(([path, value]) => [path.replace(/.*\/|\.md$/g, ''), value]));

const TEXTS = byName(
  import.meta.glob('../../../docs/manual/*.md', { eager: true, query: '?raw', import: 'default' }),
);
const PICTURES = byName(
  import.meta.glob('../../../docs/images/*.{png,jpg}', { eager: true, query: '?url', import: 'default' }),
);

export const CHAPTERS = chaptersOf(TEXTS.get(CONTENTS_PAGE)!);

/** Undefined if there is no such page. */
export function pageAsHtml(page: string): string | undefined {
  const text = TEXTS.get(page);
  return text && htmlOf(page, text, (path) => PICTURES.get(path.replace(/.*\//, ''))!);
}

export interface Passage extends Section {
  page: string;
  /** Of its page. */
  title: string;
}

export function passageSearcher(): (query: string) => Passage[] {
  const passages = CHAPTERS.flatMap(({ pages }) => pages).flatMap(({ page, title }) =>
    sectionsOf(TEXTS.get(page)!).map((section) => ({ ...section, page, title })),
  );
  return searcher(passages, ({ heading, title, text }) => [heading, title, text]);
}
