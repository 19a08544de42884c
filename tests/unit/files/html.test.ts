import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataUrl, html, htmlPage } from '#shared/files/html';

test('all that is put into markup is escaped, once, unless it is markup', () => {
  const item = (text) => html`<i title="${text}">${text}</i>`;
  expect(String(html`${[item('"<&'), 0, false, null, undefined]}`)).toBe(
    '<i title="&#34;&#60;&#38;">&#34;&#60;&#38;</i>0',
  );
});

test('a page may load nothing but its own pictures, and run nothing but its own script', async () => {
  const policyOf = (page) => /Policy" content="([^"]*)"/.exec(page)[1];
  const plain = await htmlPage({ title: '</title>', body: html`` });
  expect(plain).toContain('<title>&#60;/title&#62;</title>');
  expect(policyOf(plain)).toMatch(/^default-src 'none'; img-src data:;(?!.*script)/);
  const hash = createHash('sha256').update('go("é")').digest('base64');
  expect(policyOf(await htmlPage({ title: '', body: html``, script: 'go("é")' }))).toContain(
    `'sha256-${hash}'`,
  );
});

test('a large picture becomes a data URL', () => {
  const bytes = Uint8Array.from({ length: 300_001 }, (_, at) => at % 251);
  expect(dataUrl(bytes, 'image/png')).toBe(`data:image/png;base64,${Buffer.from(bytes).toString('base64')}`);
});

test("a page has the app's colours", async () => {
  const page = await htmlPage({ title: '', body: html`` });
  const tokens = readFileSync('src-renderer/ui/styles/tokens.css', 'utf8');
  for (const name of ['paper', 'ink', 'accent', 'cloth']) {
    const [, light, dark] = new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(tokens);
    expect(page).toMatch(new RegExp(`--${name}: ${light};[^]*--${name}: ${dark};`));
  }
});
