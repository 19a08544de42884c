import { seeded } from '../../dice/roller';
import { isNear, shapeOf } from '../shapes';
import { courseOf, MOST_PIECES, outlineOf, type Board, type Piece } from '../terrain';
import { tidied } from './edits';
import { fairBoard } from './fair';
import { piece, twinOf } from './pieces';

/** Keeps these draws apart from those of the table that they are laid over. */
const WAY_DRAWS = -8;

/** New country under a map's zones and labels: a road between the sides, often a river or a lane across it, and cover. */
export function generatedMap(seed: number, board: Board): Board {
  const { width, depth } = board;
  const draw = seeded(seed, WAY_DRAWS);
  const scale = Math.min(width, depth) / 24;
  const through = (kind: 'road' | 'river', length: number, turn: number): Piece => ({
    ...piece(kind, width / 2, depth / 2, length * 1.1, (kind === 'road' ? 1.1 : 1.4) * scale, turn),
    bend: draw(-2, 2) * scale,
  });
  const across = ([null, 'road', 'river', 'river'] as const)[draw(0, 3)];
  const ways = [through('road', depth, 90 + draw(-20, 20))];
  if (across) ways.push(through(across, width, draw(-10, 10)));

  const isClear = (each: Piece): boolean => {
    const shape = shapeOf(outlineOf(each));
    return ways.every((way) => courseOf(way).every((point) => !isNear(shape, point, way.depth * 0.6)));
  };
  const cover = fairBoard(seed, { width: width / scale, depth: depth / scale }, 2)
    .terrain.map((each) => {
      const breadth = each.kind === 'wall' || each.kind === 'hedge' ? Math.sqrt(scale) : scale;
      const size = each.kind === 'building' ? Math.sqrt(scale) : 0;
      const [long, broad] = [each.width * (size || scale), each.depth * (size || breadth)];
      return { ...each, x: each.x * scale, y: each.y * scale, width: long, depth: broad };
    })
    .filter((each) => isClear(each) && isClear(twinOf(each, board)));
  const kept = board.terrain.filter(({ kind }) => kind === 'zone' || kind === 'label');
  const made = [...ways, ...cover].map((each) => tidied(each, board));
  return { width, depth, terrain: [...kept, ...made].slice(0, MOST_PIECES) };
}
