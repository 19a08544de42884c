import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf } from '../../src-renderer/screens/manual/markdown';

const inProject = (path) => join(import.meta.dirname, '../..', path);

function pathsIn(folder) {
  const paths = readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' });
  return paths.map((path) => `${folder}/${path.replaceAll('\\', '/')}`);
}

const SOURCE_FOLDERS = ['shared', 'src-main', 'src-renderer', 'scripts', 'tests', 'packaging'];
const SOURCES = [...readdirSync(inProject('.')), ...SOURCE_FOLDERS.flatMap(pathsIn)];
const PAGES = ['README.md', 'CHANGELOG.md', ...pathsIn('docs').filter((path) => path.endsWith('.md'))];

const textOf = (page) => readFileSync(inProject(page), 'utf8');
const proseOf = (page) => textOf(page).replace(/```[^]*?```/g, '');
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

function anchorsOf(page) {
  return captured(proseOf(page), /^#+ (.+)/gm).map(anchorOf);
}

function linksOf(page) {
  return captured(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, link, anchor, target: path ? posix.join(posix.dirname(page), path) : page };
  });
}

/** Paths from the top of the project, and the names of source files. A word in capitals stands for any name. */
function sourcesNamedIn(page) {
  const path = new RegExp(`(?<![\\w./-])((?:${SOURCE_FOLDERS.join('|')})/[\\w./-]*[\\w/])`, 'g');
  const file = /`(?!dist\/)([\w./-]+(?<!\.d)\.(?:ts|svelte|js|css))`/g;
  return [...captured(textOf(page), path), ...captured(proseOf(page), file)]
    .filter((name) => !/\b[A-Z]{3,}\b/.test(name))
    .map((name) => ({ page, name: name.replace(/\/$/, '') }));
}

test('every link leads to a file, and to a heading that it has', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ target, anchor }) => !existsSync(inProject(target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test('every page and picture is linked to', () => {
  const linked = PAGES.flatMap(linksOf).flatMap(({ page, target }) => (page === target ? [] : target));
  expect(pathsIn('docs').filter((path) => posix.extname(path) && !linked.includes(path))).toEqual([]);
});

test('every source file that a page names exists', () => {
  const missing = PAGES.flatMap(sourcesNamedIn).filter(
    ({ name }) => !SOURCES.some((path) => `/${path}`.endsWith(`/${name}`)),
  );
  expect(missing).toEqual([]);
});

test('the manual names no source file', () => {
  expect(PAGES.filter((page) => page.startsWith('docs/manual/')).flatMap(sourcesNamedIn)).toEqual([]);
});
