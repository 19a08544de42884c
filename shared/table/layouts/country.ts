import { seeded } from '../../dice/roller';
import { isNear, shapeOf } from '../shapes';
import { courseOf, MOST_PIECES, outlineOf, type Board, type Piece } from '../terrain';
import { tidied } from './edits';
import { fairBoard } from './fair';
import { piece } from './pieces';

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

  // Houses, and the thickness of walls, grow less than the ground does.
  const enlarged = (each: Piece): Piece => {
    const long = each.kind === 'building' ? Math.sqrt(scale) : scale;
    const broad = each.kind === 'hill' || each.kind === 'wood' ? scale : Math.sqrt(scale);
    return {
      ...each,
      x: each.x * scale,
      y: each.y * scale,
      width: each.width * long,
      depth: each.depth * broad,
    };
  };
  const isClear = (each: Piece): boolean => {
    const shape = shapeOf(outlineOf(enlarged(each)));
    return ways.every((way) => courseOf(way).every((point) => !isNear(shape, point, way.depth * 0.6)));
  };
  const cover = fairBoard(seed, { width: width / scale, depth: depth / scale }, isClear).terrain.map(
    enlarged,
  );
  const kept = board.terrain.filter(({ kind }) => kind === 'zone' || kind === 'label');
  const made = [...ways, ...cover].map((each) => tidied(each, board));
  return { width, depth, terrain: [...kept, ...made].slice(0, MOST_PIECES) };
}
