import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HELP, helpFor } from '../../../src-renderer/app/help-pages';
import { parseRoute } from '../../../src-renderer/navigation/routes';
import { htmlOf } from '../../../src-renderer/screens/manual/markdown';
import { CHAPTERS, pageAsHtml, passageSearcher } from '../../../src-renderer/screens/manual/pages';

const FOLDER = new URL('../../../docs/manual/', import.meta.url);
const PAGES = readdirSync(FOLDER).map((name) => name.replace(/\.md$/, ''));

test('the contents list every page once', () => {
  const listed = CHAPTERS.flatMap(({ pages }) => pages.map(({ page }) => page));
  expect([...listed, 'README'].sort()).toEqual(PAGES.toSorted());
});

test('inside the app, every link leads to a heading of the manual, and every picture is there', () => {
  const broken = PAGES.flatMap((page) =>
    [...pageAsHtml(page).matchAll(/ (?:href|src)="(?!https:|\/.*?\.(?:png|jpg)")(.*?)"/g)].flatMap(
      ([, link]) => {
        const [target, anchor = ''] = parseRoute(link).path;
        return pageAsHtml(target)?.includes(`data-anchor="${anchor}`) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test('the manual has no HTML of its own, which the app would show as it is written', () => {
  const tagged = PAGES.filter((page) =>
    /<[a-z/]/.test(readFileSync(new URL(`${page}.md`, FOLDER), 'utf8').replace(/```[^]*?```|`.*?`/g, '')),
  );
  expect(tagged).toEqual([]);
});

test('a link to the web opens outside the app', () => {
  expect(htmlOf('dice', '[data](https://example.org) [odds](#odds)', String)).toBe(
    '<p><a target="_blank" rel="noreferrer" href="https://example.org">data</a> <a href="#/manual/dice/odds">odds</a></p>\n',
  );
});

test('a search finds words in the body of a page', () => {
  expect(passageSearcher()('4d6kh3').map(({ page }) => page)).toContain('dice');
});

test('every page that help leads to is in the manual', () => {
  expect(HELP.filter(([, page]) => !PAGES.includes(page))).toEqual([]);
});

test.for([
  ['', 'README'],
  ['collection/recipes', 'paints'],
  ['armies/plain', 'armies'],
  ['armies/listed', 'building'],
  ['play/big', 'score-sheet'],
  ['play/big/report', 'reports'],
  ['rules/ours/edit', 'home-made-rules'],
])('help at "%s" opens on %s', ([place, page]) => {
  const held = { 'army plain': {}, 'army listed': { list: {} }, 'game big': { ruleSet: 'score-sheet' } };
  expect(helpFor(parseRoute(place), { get: (kind, id) => held[`${kind} ${id}`] })).toBe(page);
});
