import type { Point, Polygon } from './point';

/** A convex polygon with the box round it, which settles most questions without a look at its sides. */
export interface Shape {
  corners: Polygon;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function shapeOf(corners: Polygon): Shape {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  return { corners, left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Above 0 on the right of the line from `a` to `b`, which for a side of a polygon is the inside. */
function offset(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function missesBox(shape: Shape, a: Point, b: Point, margin: number): boolean {
  return (
    (a.x < b.x ? b.x : a.x) < shape.left - margin ||
    (a.x < b.x ? a.x : b.x) > shape.right + margin ||
    (a.y < b.y ? b.y : a.y) < shape.top - margin ||
    (a.y < b.y ? a.y : b.y) > shape.bottom + margin
  );
}

/** A point on the outline is inside. */
export function contains(shape: Shape, point: Point): boolean {
  if (missesBox(shape, point, point, 0)) return false;
  let previous = shape.corners[shape.corners.length - 1]!;
  for (const corner of shape.corners) {
    if (offset(previous, corner, point) < 0) return false;
    previous = corner;
  }
  return true;
}

/** Whether the line from `a` to `b` goes through the shape. One that only grazes it does not. */
export function crosses(shape: Shape, a: Point, b: Point): boolean {
  if (missesBox(shape, a, b, 0)) return false;
  let enters = 0;
  let leaves = 1;
  let previous = shape.corners[shape.corners.length - 1]!;
  for (const corner of shape.corners) {
    const from = offset(previous, corner, a);
    const to = offset(previous, corner, b);
    if (from <= 0 && to <= 0) return false;
    if (from < 0) enters = Math.max(enters, from / (from - to));
    else if (to < 0) leaves = Math.min(leaves, from / (from - to));
    previous = corner;
  }
  return leaves - enters > 1e-9;
}

/** How far along the line from `a` to `b` it comes nearest to the point, from 0 to 1. */
function nearestShare(a: Point, b: Point, point: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = (point.x - a.x) * dx + (point.y - a.y) * dy;
  return along <= 0 ? 0 : Math.min(along / (dx * dx + dy * dy), 1);
}

/** Whether the line from `a` to `b` comes nearer to the point than `inches`. */
export function passesWithin(a: Point, b: Point, point: Point, inches: number): boolean {
  const share = nearestShare(a, b, point);
  const dx = a.x + (b.x - a.x) * share - point.x;
  const dy = a.y + (b.y - a.y) * share - point.y;
  return dx * dx + dy * dy < inches * inches;
}

/** Whether the point is nearer than `inches` to a side of the shape, inside it or out. */
export function isNearOutline(shape: Shape, point: Point, inches: number): boolean {
  if (missesBox(shape, point, point, inches)) return false;
  let previous = shape.corners[shape.corners.length - 1]!;
  for (const corner of shape.corners) {
    if (passesWithin(previous, corner, point, inches)) return true;
    previous = corner;
  }
  return false;
}

/** Whether the point is in the shape, or nearer to it than `inches`. */
export function isNear(shape: Shape, point: Point, inches: number): boolean {
  return isNearOutline(shape, point, inches) || contains(shape, point);
}

/** Whether a disc that slides from `a` to `b` runs into the shape. */
export function sweeps(shape: Shape, a: Point, b: Point, radius: number): boolean {
  if (missesBox(shape, a, b, radius)) return false;
  for (const corner of shape.corners) if (passesWithin(a, b, corner, radius)) return true;
  return crosses(shape, a, b) || isNear(shape, a, radius) || isNear(shape, b, radius);
}
