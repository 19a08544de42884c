// The manual is Markdown, so that it reads the same beside the source and in the app.
import { Marked, type Token, type Tokens } from 'marked';
import { href } from '../../navigation/routes';

export interface Section {
  /** Empty for what stands under the page's own title. */
  anchor: string;
  heading: string;
  text: string;
}

export interface Chapter {
  heading: string;
  pages: { page: string; title: string }[];
}

export const CONTENTS_PAGE = 'README';

/** As GitHub makes it from a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');
}

export const manualLink = (page: string, anchor = ''): string =>
  href(['manual', page, anchor].filter(Boolean).join('/'));

const pageIn = (link: string): string => link.replace(/(\.md)?(#.*)?$/, '');

const plain = (markdown: string): string => markdown.replace(/\]\([^)]*\)|[[*`]/g, '');

/** `pictureAt` gives the address of a picture, by the path that the page has for it. */
export function htmlOf(page: string, markdown: string, pictureAt: (path: string) => string): string {
  const walkTokens = (token: Token): void => {
    if (token.type === 'image') token.href = pictureAt(token.href);
    if (token.type === 'link' && !token.href.startsWith('https:'))
      token.href = manualLink(pageIn(token.href) || page, token.href.split('#')[1]);
  };
  const marked = new Marked({
    walkTokens,
    renderer: {
      // The page's title is the second heading on the screen.
      heading({ depth, text, tokens }: Tokens.Heading): string {
        const words = this.parser.parseInline(tokens);
        return `<h${depth + 1} tabindex="-1" data-anchor="${anchorOf(text)}">${words}</h${depth + 1}>`;
      },
      html: ({ text }: Tokens.HTML | Tokens.Tag): string => text.replaceAll('<', '&lt;'),
    },
  });
  return marked
    .parse(markdown, { async: false })
    .replaceAll('<a href="https:', '<a target="_blank" rel="noreferrer" href="https:');
}

export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  for (const token of new Marked().lexer(markdown)) {
    if (token.type === 'heading')
      sections.push({
        anchor: token.depth > 1 ? anchorOf(token.text) : '',
        heading: plain(token.text),
        text: '',
      });
    else if (sections.length > 0) sections.at(-1)!.text += plain(token.raw);
  }
  return sections;
}

/** Each heading of the contents page, with the pages that are listed under it. */
export function chaptersOf(contents: string): Chapter[] {
  return contents
    .split(/^## /m)
    .slice(1)
    .map((part) => ({
      heading: part.split('\n')[0]!.trim(),
      pages: [...part.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, title, link]) => ({
        page: pageIn(link!),
        title: title!,
      })),
    }));
}
