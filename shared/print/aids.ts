import type { Piece } from './pieces';

/** Something to play with that a rule set declares: pieces to cut out, or a form to fill in. */
export type Aid = { id: string; label: string; blurb: string } & (
  { pieces: Piece[] } | { forms: { title: string; head: string[]; rows: string[][] }[] }
);
