import { counted } from '../base/counted';
import { showNumber } from '../base/locale';
import type { PrintProgress } from './api';
import type { PrintSettings } from './settings';

/** What a job comes to: "8 cards of 97 × 131 mm, on 3 sheets", or for one without cards, "2 pages". */
export function extentOf({ pages, cards, sizes }: PrintProgress, { sides }: PrintSettings): string {
  if (cards === 0) return counted(pages, ['page', 'pages']);
  const inWords = sizes.map(
    ({ width, height }) => `${showNumber(Math.round(width))} × ${showNumber(Math.round(height))} mm`,
  );
  const sheets = counted(sides === 'duplex' ? Math.ceil(pages / 2) : pages, ['sheet', 'sheets']);
  const paper = sides === 'duplex' ? `both sides of ${sheets}` : sheets;
  return `${counted(cards, ['card', 'cards'])} of ${inWords.join(' and ')}, on ${paper}`;
}
