import { dataUrl, html, type HtmlPart } from '../../files/html';
import type { Drawing } from '../model';

// A drawing is shown on other people's pages, so it brings its own paper and its own ink.
export const [PAPER, INK, SOFT_INK] = ['#fcf9f0', '#24221b', '#5b5545'];

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function shortened(name: string, most: number): string {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
}

export function drawingOf(about: Omit<Drawing, 'svg'>, shapes: HtmlPart): Drawing {
  const { width, height } = about;
  const svg = html`<svg
    xmlns="http://www.w3.org/2000/svg"
    width="${width}"
    height="${height}"
    viewBox="0 0 ${width} ${height}"
    font-family="'Source Sans 3', system-ui, sans-serif"
    stroke-linejoin="round"
  >
    ${shapes}
  </svg>`;
  // XML has no way to write these, even escaped.
  return { ...about, svg: String(svg).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ') };
}

/** For the `src` of an `img`, in which nothing of a drawing can run. */
export function drawingUrl({ svg }: Pick<Drawing, 'svg'>): string {
  return dataUrl(new TextEncoder().encode(svg), 'image/svg+xml');
}
