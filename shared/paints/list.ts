import Papa from 'papaparse';
import { groupsOf } from '../base/groups';
import { searcher } from '../base/search';
import { brandFinder, namesOfBrand } from './brands';
import type { Swatch } from './records';
import { distinctPaints } from './swatch';

export const LIST_CREDIT =
  'The list of paints is Rick Fleuren’s miniature-paints, and its colours are approximate.';

/** The paints that Sandtable knows. */
export interface PaintList {
  /** Those that a name most likely means come first. */
  paints: Swatch[];
  brands: string[];
  brandsCalled(name: string): string[];
  /** The paints of that name, however it is spelt. */
  named(name: string): Swatch[];
  coded(code: string): Swatch[];
  search(query: string): Swatch[];
}

/** "Bugman's Glow" is "Bugman Glow", and "Gray" is "Grey". */
const nameKey = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’]?s\b/g, '')
    .replace(/gray/g, 'grey')
    .replace(/our\b/g, 'or')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A spreadsheet takes Vallejo's 70.950 for a number, and drops its last 0. */
const codeKey = (code: string): string =>
  (/^\d\d[.,]\d\d?$/.test(code) ? code.padEnd(6, '0') : code).toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function indexBy(paints: Swatch[], keyOf: (text: string) => string, field: 'name' | 'code') {
  let index: Map<string, Swatch[]> | undefined;
  return (text: string): Swatch[] => {
    const key = (paint: Swatch): string => keyOf(paint[field]);
    index ??= new Map(groupsOf(paints, key).map((group) => [key(group[0]!), group]));
    return (keyOf(text) && index.get(keyOf(text))) || [];
  };
}

/** Prepares paints for searching by name, brand, range or code. A whole code finds its paint first. */
export function paintSearcher<Item extends Swatch>(paints: readonly Item[]): (query: string) => Item[] {
  const codes = new Map(paints.map((paint) => [paint, codeKey(paint.code)]));
  const search = searcher(paints, (paint) => [
    paint.name,
    ...namesOfBrand(paint.brand),
    paint.range,
    paint.code,
    codes.get(paint)!,
  ]);
  return (query) => {
    const code = codeKey(query.trim());
    const coded = code ? paints.filter((paint) => codes.get(paint) === code) : [];
    return coded.length > 0 ? [...new Set([...coded, ...search(query)])] : search(query);
  };
}

/** A name that several of a brand's ranges have means the pot for brushes that is still sold. */
export function rarityOf({ range }: Swatch): number {
  if (/^(Base|Layer|Shade|Contrast|Model Color)$/.test(range)) return 0;
  if (/discontinued/.test(range)) return 3;
  return /\bAir|Spray|Primer|\bSet\b/.test(range) ? 2 : 1;
}

function listOf(csv: string): PaintList {
  const rows = Papa.parse<Swatch>(csv, { header: true, skipEmptyLines: true }).data;
  const paints = groupsOf(distinctPaints(rows), (paint) => String(rarityOf(paint)))
    .sort(([a], [b]) => rarityOf(a!) - rarityOf(b!))
    .flat();
  const brands = [...new Set(paints.map(({ brand }) => brand))].sort();
  let search: PaintList['search'] | undefined;
  return {
    paints,
    brands,
    brandsCalled: brandFinder(brands),
    named: indexBy(paints, nameKey, 'name'),
    coded: indexBy(paints, codeKey, 'code'),
    search: (query) => (search ??= paintSearcher(paints))(query),
  };
}

let loading: Promise<PaintList> | undefined;

export function loadPaintList(): Promise<PaintList> {
  return (loading ??= import('./data/paints.csv?raw').then((csv) => listOf(csv.default)));
}
