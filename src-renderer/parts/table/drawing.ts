import { inches } from '#shared/base/lengths';
import type { Point } from '#shared/table/point';

/** As an SVG polygon or polyline takes them. */
export function pointsOf(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** The CSS `translate` that puts an element at a place on a `Surface`. */
export function placedAt({ x, y }: Point): string {
  return `calc(${x} * var(--inch)) calc(${y} * var(--inch))`;
}

/** As closely as a tape would give it. */
export function taped(length: number): string {
  return inches(Math.round(length * 10) / 10);
}

/** A place in words, for those who cannot see it. */
export function placeInWords({ x, y }: Point): string {
  return `${taped(x)} from the left, ${taped(y)} from the top`;
}

/** The style that gives the deployment zones of any map within an element their sides' colours. */
export function sideColours(sides: readonly { colour: string }[]): string {
  return sides
    .map(({ colour }, side) => (/^#\w+$/.test(colour) ? `--side-${side}: ${colour};` : ''))
    .join('');
}
