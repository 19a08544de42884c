import { fold } from '../../base/words';
import { candidatesFor as figureRolesOf } from '../../collection/sheets/roles';
import { findHeader, headingsOf } from '../../files/sheets/layout';
import type { Row, Sheet } from '../../files/sheets/sheet';

/** Folded headings. Where two columns could be one thing, the heading that comes first here has it. */
const HEADINGS = {
  name:
    'paint name|colour name|color name|name|paint|paints|paint colour|paint color|colour|color|colours|colors|' +
    'farbe|couleur|peinture|pintura|nom|nombre|product|product name|item|description',
  brand: 'brand|paint brand|brand name|manufacturer|maker|make|company|mfr|hersteller|marke|marque|marca',
  range: 'range|paint range|product line|line|series|type|paint type|category|set|typ|gamme',
  code: 'code|paint code|product code|colour code|color code|ref|reference|sku|paint number|paint no|number|no|id|#',
  pots: 'pots|bottles|quantity|qty|count|number owned|amount|how many|stock|in stock|anzahl|quantite|cantidad',
  stock: 'status|owned|own|have|got|level|state',
  colour: 'hex|hex code|hex colour|hex color|rgb|swatch|colour|color',
  finish: 'kind of paint',
  price: 'price|price paid|cost|paid|preis|prix',
  bought: 'bought|date bought|purchased|purchase date|date',
  notes: 'notes|note|comments|comment|remarks',
};

export type Role = keyof typeof HEADINGS;

export interface PaintTable {
  sheet: Sheet;
  header?: Row;
  body: Row[];
  headings: string[];
  columns: Partial<Record<Role, number>>;
}

const WORDS = Object.entries(HEADINGS).map(([role, words]) => [role as Role, words.split('|')] as const);

function columnsOf(headings: readonly string[]): PaintTable['columns'] {
  const left = headings.map((heading) => fold(heading.replace(/(?<=.)[([].*/, '')));
  const columns: PaintTable['columns'] = {};
  for (const [role, words] of WORDS) {
    const word = words.find((each) => left.includes(each));
    if (word) left[(columns[role] = left.indexOf(word))] = '';
  }
  return columns;
}

/** A header of figures counts too, so that it is seen for what it is. */
function scoreAsHeader(headings: string[]): number {
  const known = new Set(Object.values(columnsOf(headings)));
  const score = headings.filter(
    (text, at) => known.has(at) || figureRolesOf(text).some(({ rank }) => rank < 100),
  );
  return score.length > 1 || known.size === headings.filter(Boolean).length ? score.length : 0;
}

export function tableIn(sheet: Sheet): PaintTable {
  const at = findHeader(sheet.rows, scoreAsHeader);
  const header = sheet.rows[at];
  const headings = header ? headingsOf(header) : [];
  return { sheet, header, body: sheet.rows.slice(at + 1), headings, columns: columnsOf(headings) };
}
