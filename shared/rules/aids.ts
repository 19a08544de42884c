import { groupsOf } from '../base/groups';
import { givesCentimetres } from '../base/lengths';
import type { Force } from '../engine/setup';
import type { Piece } from './pieces';

/** Something to play with that a rule set declares: pieces to cut out, or a form to fill in. */
export type Aid = { id: string; label: string; blurb: string } & (
  { pieces: Piece[] } | { forms: { title: string; colour?: string; head: string[]; rows: string[][] }[] }
);

const TOKEN_MM = 22;
const TURNS_ON_A_SHEET = 4;
const BLANK_ROWS = 12;

export function tokens(count: number, text: string, colour: string, caption?: string): Piece[] {
  return Array.from({ length: count }, () => ({ type: 'token', diameter: TOKEN_MM, text, caption, colour }));
}

export function numberedTokens(count: number, caption: string, colour: string): Piece[] {
  return Array.from({ length: count }, (_, index) => tokens(1, String(index + 1), colour, caption)).flat();
}

/** One ruler in inches for several things, with a band that ends where each one's reach does. */
export function reachRuler(title: string, things: { name: string; reach: number }[]): Piece[] {
  const reaching = things.filter(({ reach }) => reach > 0).sort((a, b) => a.reach - b.reach);
  const bands = groupsOf(reaching, ({ reach }) => String(reach)).map((group) => ({
    upTo: group[0]!.reach,
    label: [...new Set(group.map(({ name }) => name))].join(', '),
  }));
  return bands.length > 0
    ? [{ type: 'ruler', title, unit: 'in', bands, ...(givesCentimetres() && { twoEdged: true }) }]
    : [];
}

/** Sheets with a row for each unit and a column for each turn. With no armies, the rows are blank. */
export function orderSheets(forces: Force<unknown>[], turns: number): Aid {
  const blank = {
    name: '',
    colour: undefined,
    units: Array.from({ length: BLANK_ROWS }, () => ({ name: '' })),
  };
  const fielded = forces.filter(({ units }) => units.length > 0);
  const headings = Array.from({ length: turns }, (_, index) => `Turn ${index + 1}`);
  const forms = (fielded.length > 0 ? fielded : [blank]).flatMap(({ name, colour, units }) =>
    Array.from({ length: Math.ceil(turns / TURNS_ON_A_SHEET) }, (_, sheet) => {
      const columns = headings.slice(sheet * TURNS_ON_A_SHEET, (sheet + 1) * TURNS_ON_A_SHEET);
      return {
        title: name ? `Orders: ${name}` : 'Orders',
        colour,
        head: ['Unit', ...columns],
        rows: units.map((unit) => [unit.name, ...columns.map(() => '')]),
      };
    }),
  );
  return {
    id: 'orders',
    label: 'Order sheets',
    blurb: 'A space for each unit’s orders in each turn.',
    forms,
  };
}
