import { prefersReducedMotion } from 'svelte/motion';
import { distance, type Point } from '#shared/table/point';
import { placedAt } from './drawing';

const MS_AN_INCH = 45;
const LONGEST_MS = 450;

/** Slides an element, which already stands at the end of a path, along it at an even speed. */
export function glide(element: HTMLElement, path: readonly Point[]): void {
  let length = 0;
  const reached = path.map((point, index) => (length += distance(path[index - 1] ?? point, point)));
  if (prefersReducedMotion.current || length === 0) return;
  element.animate(
    path.map((point, index) => ({ translate: placedAt(point), offset: reached[index]! / length })),
    { duration: Math.min(120 + length * MS_AN_INCH, LONGEST_MS), easing: 'ease-in-out' },
  );
}
