import { withCentimetres } from '#shared/base/lengths';
import type { Point } from '#shared/table/point';
import type { Binding } from '../../ui/keys';

/** What a press on the table goes on to do. */
export interface Drag {
  move?(to: Point): void;
  /** `dragged` is false for a click. */
  end?(at: Point, dragged: boolean): void;
  cancel?(): void;
}

/** Whatever has the pointer at the moment. All places are in inches. */
export interface Tool {
  /** A press that gives no `move` is left to pan the table. */
  press?(at: Point, target: Element): Drag | undefined;
  /** Null once the pointer has left. */
  hover?(at: Point | null, target: Element | null): void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The four arrow keys, held with `modifier`, as steps of `length` inches. */
export function arrows(does: string, length: number, run: (by: Point) => void, modifier = ''): Binding {
  return {
    keys: Object.keys(ARROWS).map((key) => modifier + key),
    does,
    run: ({ key }) => run({ x: ARROWS[key]!.x * length, y: ARROWS[key]!.y * length }),
  };
}

/** An inch at a time, or a quarter with Shift. */
export function nudges(does: string, run: (by: Point) => void): Binding[] {
  return [
    arrows(withCentimetres(`${does} an inch`), 1, run),
    arrows(`${does} a quarter of an inch`, 0.25, run, 'shift+'),
  ];
}

export function shifted({ x, y }: Point, by: Point): Point {
  return { x: x + by.x, y: y + by.y };
}

/** Keeps what is dragged where it was under the pointer when it was picked up. */
export function grip(thing: Point, pressed: Point): (pointer: Point) => Point {
  const offset = { x: thing.x - pressed.x, y: thing.y - pressed.y };
  return (pointer) => shifted(pointer, offset);
}

/** The value of `data-NAME` on what was pointed at, or on something that holds it. */
export function dataAt(target: Element | null, name: string): string | undefined {
  return target?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}
