import { seeded, type Draw } from '../dice/roller';
import type { Piece } from './terrain';

// SVG paths that dress a piece, in inches about its centre. None of it bears on play.

type Size = Pick<Piece, 'width' | 'depth'>;

interface Plant {
  crown: string;
  light: string;
}

const fixed = (value: number): string => value.toFixed(2);
const drawFor = ({ width, depth }: Size): Draw => seeded(Math.round(width * 10), Math.round(depth * 10));
const wobble = (draw: Draw, most: number): number => (draw(-100, 100) / 100) * most;

function cloud(x: number, y: number, radius: number, lobes: number, turn: number): string {
  const corners = Array.from({ length: lobes + 1 }, (_, lobe) => {
    const angle = turn + (2 * Math.PI * lobe) / lobes;
    return `${fixed(x + radius * 0.82 * Math.cos(angle))} ${fixed(y + radius * 0.82 * Math.sin(angle))}`;
  });
  const bulge = fixed((radius * 2.9) / lobes);
  return `M${corners.join(`A${bulge} ${bulge} 0 0 1 `)}Z`;
}

function plant(draw: Draw, x: number, y: number, radius: number): Plant {
  const turn = wobble(draw, 3);
  return {
    crown: cloud(x, y, radius, 7, turn),
    light: cloud(x - radius * 0.15, y - radius * 0.2, radius * 0.5, 5, turn),
  };
}

/** Set like the seeds of a sunflower, which fills an oval evenly with no rows. */
export function treesOf(size: Size): Plant[] {
  const GOLDEN_ANGLE = 2.39996;
  const draw = drawFor(size);
  const wanted = Math.ceil(size.width * size.depth * 0.62);
  const count = Math.min(wanted, 40);
  const radius = Math.min(0.58 * Math.sqrt(wanted / count), size.width / 3, size.depth / 3);
  return Array.from({ length: count }, (_, tree) => {
    const [out, angle] = [Math.sqrt((tree + 0.3) / count), tree * GOLDEN_ANGLE];
    const x = (size.width / 2 - radius) * out * Math.cos(angle);
    const y = (size.depth / 2 - radius) * out * Math.sin(angle);
    return plant(draw, x, y, radius * (0.95 + wobble(draw, 0.17)));
  });
}

/** A piece measured along its longer side and out from that, whichever side it is. */
interface Lengthways {
  length: number;
  breadth: number;
  at(along: number, out: number): [x: number, y: number];
  line(...corners: [along: number, out: number][]): string;
}

function lengthways({ width, depth }: Size): Lengthways {
  const across = depth > width;
  const at = (along: number, out: number): [number, number] => (across ? [out, along] : [along, out]);
  return {
    length: Math.max(width, depth),
    breadth: Math.min(width, depth),
    at,
    line: (...corners) =>
      `M${corners
        .map((corner) =>
          at(...corner)
            .map(fixed)
            .join(' '),
        )
        .join('L')}`,
  };
}

export function bushesOf(size: Size): Plant[] {
  const draw = drawFor(size);
  const { length, breadth, at } = lengthways(size);
  const count = Math.min(Math.ceil(length / (breadth * 0.8)), 80);
  return Array.from({ length: count }, (_, bush) => {
    const place = at(((bush + 0.5) / count - 0.5) * length, wobble(draw, breadth * 0.06));
    return plant(draw, ...place, breadth * (0.6 + wobble(draw, 0.06)));
  });
}

export function stonesOf(size: Size): string {
  const draw = drawFor(size);
  const { length, breadth, line } = lengthways(size);
  const count = Math.ceil(length / 0.28);
  const joints = Array.from({ length: count - 1 }, (_, joint) => {
    const along = ((joint + 1) / count - 0.5) * length + wobble(draw, 0.06);
    return line([along, 0], [along, (joint % 2 ? breadth : -breadth) / 2]);
  });
  return line([-length / 2, 0], [length / 2, 0]) + joints.join('');
}

/** A hipped roof. */
export function roofOf(size: Size): Record<'shade' | 'tiles' | 'ridges' | 'chimney', string> {
  const { length, breadth, line } = lengthways(size);
  const [end, eaves] = [length / 2, breadth / 2];
  const ridge = Math.max(end - eaves * (length > breadth ? 0.7 : 1), 0);
  const courses = Math.ceil(eaves / 0.22);
  const tiles = Array.from({ length: courses - 1 }, (_, course) => {
    const share = (course + 1) / courses;
    const [x, y] = [ridge + (end - ridge) * share, eaves * share];
    return `${line([-x, -y], [x, -y], [x, y], [-x, y])}Z`;
  });
  const [stack, side] = [ridge * 0.55, Math.min(0.16, eaves / 4)];
  return {
    shade: line([-end, eaves], [-ridge, 0], [ridge, 0], [end, -eaves], [end, eaves]),
    tiles: tiles.join(''),
    ridges:
      line([-end, -eaves], [-ridge, 0], [ridge, 0], [end, -eaves]) +
      line([-end, eaves], [-ridge, 0]) +
      line([end, eaves], [ridge, 0]),
    chimney: `${line([stack - side, -side], [stack + side, -side], [stack + side, side], [stack - side, side])}Z`,
  };
}
