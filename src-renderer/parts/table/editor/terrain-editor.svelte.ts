import { same } from '#shared/base/json';
import { newPiece, stretched, TERRAIN, tidied, turnedTowards } from '#shared/table/layouts/edits';
import { twinOf } from '#shared/table/layouts/pieces';
import type { Point } from '#shared/table/point';
import { MOST_PIECES, type Board, type Piece, type TerrainKind } from '#shared/table/terrain';
import { dataAt, grip, type Tool } from '../gestures';

export interface TerrainEditor extends Tool {
  readonly board: Board;
  /** The index of the piece that is picked. */
  picked: number | null;
  readonly piece: Piece | undefined;
  /** The picked piece as it would be if the drag ended now. */
  readonly dragged: Piece | null;
  readonly full: boolean;
  add(kind: TerrainKind): void;
  /** `verb` names the change for undo, which takes back a run of the same as one. */
  alter(verb: string, changes: Partial<Piece>): void;
  twin(): void;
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

  function put(added: Piece): void {
    if (full) return;
    write(labelFor('Add', added), { ...board, terrain: [...board.terrain, added] });
    picked = board.terrain.length - 1;
  }

  function set(verb: string, changed: Piece, merge?: string): void {
    if (!piece || same(changed, piece)) return;
    write(labelFor(verb, piece), { ...board, terrain: board.terrain.with(picked!, changed) }, merge);
  }

  function gestureFor(handle: string | undefined, held: Piece, at: Point): [string, (to: Point) => Piece] {
    if (handle === 'turn') return ['Turn', (to) => turnedTowards(held, to)];
    const [size, way] = handle?.split(' ') ?? [];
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
    twin: () => piece && put(twinOf(piece, board)),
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
