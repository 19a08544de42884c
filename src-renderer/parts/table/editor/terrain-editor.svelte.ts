import { same } from '#shared/base/json';
import {
  bentTowards,
  continuing,
  newPiece,
  rerouted,
  stretched,
  TERRAIN,
  tidied,
  turnedTowards,
} from '#shared/table/layouts/edits';
import { twinOf } from '#shared/table/layouts/pieces';
import type { Point } from '#shared/table/point';
import { MOST_PIECES, type Board, type Piece, type PieceKind } from '#shared/table/terrain';
import { dataAt, grip, type Tool } from '../gestures';

export interface TerrainEditor extends Tool {
  readonly board: Board;
  /** The index of the piece that is picked. */
  picked: number | null;
  readonly piece: Piece | undefined;
  /** The picked piece as it would be if the drag ended now. */
  readonly dragged: Piece | null;
  readonly full: boolean;
  add(kind: PieceKind): void;
  /** `verb` names the change for undo, which takes back a run of the same as one. */
  alter(verb: string, changes: Partial<Piece>): void;
  twin(): void;
  /** Adds the next length of the road or river that is picked. */
  extend(): void;
  remove(): void;
  replace(label: string, board: Board): void;
}

export function terrainEditor(
  read: () => Board,
  write: (label: string, board: Board, merge?: string) => void,
): TerrainEditor {
  let picked = $state<number | null>(null);
  let dragged = $state.raw<Piece | null>(null);
  const board = $derived(read());
  const piece = $derived(board.terrain[picked ?? -1]);
  const full = $derived(board.terrain.length >= MOST_PIECES);
  const labelFor = (verb: string, { kind }: Piece): string => `${verb} a ${TERRAIN[kind].name.toLowerCase()}`;

  /** A side deploys in one zone, so any other gives it up to this piece. */
  const leavingTo = ({ side }: Piece): Piece[] =>
    board.terrain.map((each) =>
      side !== undefined && each.side === side ? tidied({ ...each, side: undefined }, board) : each,
    );

  function put(added: Piece): void {
    if (full) return;
    write(labelFor('Add', added), { ...board, terrain: [...leavingTo(added), added] });
    picked = board.terrain.length - 1;
  }

  function set(verb: string, changed: Piece, merge?: string): void {
    if (!piece || same(changed, piece)) return;
    write(labelFor(verb, piece), { ...board, terrain: leavingTo(changed).with(picked!, changed) }, merge);
  }

  function gestureFor(handle: string | undefined, held: Piece, at: Point): [string, (to: Point) => Piece] {
    if (handle === 'turn') return ['Turn', (to) => turnedTowards(held, to)];
    if (handle === 'bend') return ['Bend', (to) => bentTowards(held, to)];
    const [size, way] = handle?.split(' ') ?? [];
    if (size === 'end') return ['Move', (to) => rerouted(held, Number(way), to)];
    if (size === 'width' || size === 'depth')
      return ['Resize', (to) => stretched(held, size, Number(way), to)];
    const centreFor = grip(held, at);
    return ['Move', (to) => ({ ...held, ...centreFor(to) })];
  }

  return {
    get board() {
      return board;
    },
    get picked() {
      return piece ? picked : null;
    },
    set picked(index) {
      picked = index;
    },
    get piece() {
      return piece;
    },
    get dragged() {
      return dragged;
    },
    get full() {
      return full;
    },
    add: (kind) => put(newPiece(kind, board)),
    alter: (verb, changes) =>
      piece && set(verb, tidied({ ...piece, ...changes }, board), `${verb} ${picked}`),
    twin() {
      if (!piece) return;
      const twin = twinOf(piece, board);
      put(piece.kind === 'zone' ? { ...twin, name: newPiece('zone', board).name } : twin);
    },
    extend: () => piece && put(continuing(piece, board)),
    remove() {
      if (!piece) return;
      write(labelFor('Remove', piece), { ...board, terrain: board.terrain.toSpliced(picked!, 1) });
      picked = null;
    },
    replace(label, other) {
      picked = null;
      write(label, other);
    },
    press(at, target) {
      const handle = dataAt(target, 'handle');
      if (!handle) picked = Number(dataAt(target, 'piece') ?? -1);
      if (!piece) return undefined;
      const [verb, shapeAt] = gestureFor(handle, piece, at);
      return {
        move: (to) => (dragged = tidied(shapeAt(to), board)),
        end() {
          if (dragged) set(verb, dragged);
          dragged = null;
        },
        cancel: () => (dragged = null),
      };
    },
  };
}
