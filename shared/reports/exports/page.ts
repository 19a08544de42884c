import { dataUrl, html, htmlPage, type HtmlPart } from '../../files/html';
import { drawingUrl } from '../drawings/svg';
import type { Report } from '../model';
import { drawnBlocksOf, particularsInWords, type Block, type Pictures } from './blocks';

const STYLE = `
body { max-width: 46rem; padding: 1.5rem 1rem 3rem; font-size: 1.0625rem; line-height: 1.55; }
header { padding-bottom: 0.75rem; border-bottom: 3px double var(--line-strong); }
h1 { font-size: 2.25rem; }
h2 { margin-top: 1.6em; color: var(--accent); }
h3, caption { margin: 1em 0 0.2em; font: 700 1.1rem var(--font-heading); text-align: start; }
p { margin: 0.7em 0; }
ul { margin: 0; }
blockquote { margin: 0.9em 0; padding: 0.1em 1em; border-inline-start: 3px solid var(--brass); background: var(--paper-raised); }
figure { margin: 1.2em 0; text-align: center; }
img { max-height: 40rem; border-radius: 4px; }
figcaption { color: var(--ink-soft); font-size: 0.9em; font-style: italic; }
table { font-size: 0.9em; table-layout: fixed; }
`;

function markupOf(block: Block, pictures: Pictures): HtmlPart {
  switch (block.type) {
    case 'heading':
      return html`<h2>${block.text}</h2>`;
    case 'paragraph':
      return html`<p>${block.text}</p>`;
    case 'commentary':
      return html`<blockquote><p class="lines" dir="auto">${block.text}</p></blockquote>`;
    case 'list':
      return html`<h3>${block.title}</h3>
        <ul>
          ${block.items.map((item) => html`<li>${item}</li>`)}
        </ul>`;
    case 'table':
      return html`<table>
        <caption>
          ${block.title}
        </caption>
        <thead>
          <tr>
            ${block.head.map((cell) => html`<th>${cell}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${block.rows.map(
            (row) =>
              html`<tr>
                ${row.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>`;
    case 'figure': {
      const bytes = pictures.get(block.file);
      const source = block.drawing ? drawingUrl(block.drawing) : bytes && dataUrl(bytes, 'image/jpeg');
      return (
        source &&
        html`<figure>
          <img
            src="${source}"
            alt="${block.alt}"
          />${block.caption && html`<figcaption dir="auto">${block.caption}</figcaption>`}
        </figure>`
      );
    }
  }
}

/** One file, which needs `pictures` only of its photos. */
export function reportAsPage(report: Report, pictures: Pictures): Promise<string> {
  const body = html`<header>
      <h1 dir="auto">${report.title}</h1>
      <p class="soft">${particularsInWords(report)}</p>
    </header>
    <main>${drawnBlocksOf(report).map((block) => markupOf(block, pictures))}</main>`;
  return htmlPage({ title: report.title, body, style: STYLE });
}
