/**
 * Inches from the table's top left corner: x to the right, y downwards. The geometry keeps to + - * / and square
 * roots, which every JavaScript engine works out alike, so that a seed gives the same game anywhere.
 */
export type Point = { x: number; y: number };

/** A convex shape, by its corners in clockwise order as seen on screen. */
export type Polygon = Point[];

/** To a thousandth of an inch, and never the -0 that JSON would lose. */
export function rounded(inches: number): number {
  return Math.round(inches * 1000) / 1000 + 0;
}

export function roundedPoint({ x, y }: Point): Point {
  return { x: rounded(x), y: rounded(y) };
}

export function distance(a: Point, b: Point): number {
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point that is `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** One inch, `degrees` clockwise from the right. Rounded, since engines differ in the last digits of a sine. */
export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return {
    x: Math.round(Math.cos(radians) * 1e7) / 1e7 + 0,
    y: Math.round(Math.sin(radians) * 1e7) / 1e7 + 0,
  };
}
