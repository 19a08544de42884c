import type { JsonObject } from '../../base/json';
import type { Setup } from '../../engine/setup';
import { setupAt } from '../../engine/umpire';
import { html, type Html, type HtmlPart } from '../../files/html';
import { scriptOf } from '../../scenarios/script';
import { bottomToTop } from '../../table/layouts/edits';
import { bushesOf, roofOf, stonesOf, treesOf } from '../../table/scenery';
import { boardSchema, courseOf, isWay, outlineOf, type Piece } from '../../table/terrain';
import { sum, type Course } from '../course';
import type { Drawing } from '../model';
import { drawingOf, INK, PAPER, rounded } from './svg';

const LONGEST_SIDE = 640;
const GROUNDS: Record<Piece['kind'], [ground: string, edge: string]> = {
  road: ['#e2d3a4', 'none'],
  river: ['#8dbbd0', 'none'],
  zone: ['#fffbea2b', INK],
  label: ['none', 'none'],
  wood: ['#8a9f62', '#3c5530'],
  hedge: ['#3f6035', '#3c5530'],
  hill: ['#c6b67c', '#7c6a3a'],
  wall: ['#d2cdbf', '#4d4a42'],
  building: ['#bd7654', '#4a2a1c'],
};

function sceneryOf(piece: Piece, outline: string): HtmlPart {
  if (piece.kind === 'zone' || piece.kind === 'label') {
    const [size, y] = piece.kind === 'zone' ? [0.6, 0.7 - piece.depth / 2] : [piece.depth, piece.depth / 3];
    return html`<text y="${y}" font-size="${size}" text-anchor="middle" fill="${INK}" stroke="none"
      >${piece.name ?? ''}</text
    >`;
  }
  if (piece.kind === 'hill')
    return [0.72, 0.44].map(
      (scale) => html`<path d="${outline}" transform="scale(${scale})" fill="#fff3c84d" />`,
    );
  if (piece.kind === 'wall') return html`<path d="${stonesOf(piece)}" fill="none" />`;
  if (piece.kind === 'building')
    return html`<path d="${roofOf(piece).shade}" fill="#2a0f0538" stroke="none" /><path
        d="${roofOf(piece).ridges}"
        fill="none"
      />`;
  return (piece.kind === 'wood' ? treesOf : bushesOf)(piece).map(
    ({ crown }, at) => html`<path d="${crown}" fill="${at % 3 === 1 ? '#6b8a45' : '#557a43'}" />`,
  );
}

function pieceOf(piece: Piece): Html {
  const [ground, edge] = GROUNDS[piece.kind];
  if (isWay(piece)) {
    const course = courseOf(piece).map(({ x, y }) => `${x} ${y}`);
    return html`<path
      d="M${course.join('L')}"
      fill="none"
      stroke="${ground}"
      stroke-width="${piece.depth}"
      stroke-linecap="round"
    />`;
  }
  const corners = outlineOf({ ...piece, x: 0, y: 0, turn: 0 });
  const outline = `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
  return html`<g
    transform="translate(${piece.x} ${piece.y}) rotate(${piece.turn})"
    stroke="${edge}"
    stroke-width="0.05"
    ><path d="${outline}" fill="${ground}" />${sceneryOf(piece, outline)}</g
  >`;
}

/** The virtual table as it stood, with a line from where each figure was `before`. None for a game with real figures. */
export function positionOf(
  { rules, play }: Course,
  before: JsonObject,
  state: JsonObject,
  caption: string,
): Drawing[] {
  const { table } = play.opening.setup.scenario;
  const board =
    scriptOf(play.opening.setup)?.map ?? boardSchema.safeParse((table as JsonObject | undefined)?.board).data;
  const [from, places] = [before, state].map((each) => rules.game.story?.places?.(each));
  if (!board || !places) return [];
  const setup = setupAt(play.opening.setup, state);
  const scale = LONGEST_SIDE / Math.max(board.width, board.depth);
  // On a large table a counter is larger than its base, so that its letter can be read.
  const radius = Math.max(scale / 2, 11);
  const figures = setup.sides.flatMap(({ colour, units }, side) =>
    units.flatMap(({ id, name }) => {
      const [at, was] = [places[id], from?.[id] ?? places[id]].map(
        (place) => place && `${rounded(place.x * scale)} ${rounded(place.y * scale)}`,
      );
      const alive = sum(rules.campaign?.survivors?.(state, setup, id) ?? [1]) > 0;
      return at ? { id, name, side, colour, at, was, alive } : [];
    }),
  );
  const trails = figures.map(
    ({ at, was, colour }) =>
      at !== was &&
      html`<path d="M${was}L${at}" stroke="${colour}" stroke-width="2" stroke-dasharray="5 4" />`,
  );
  const counters = figures
    .toSorted((a, b) => Number(a.alive) - Number(b.alive))
    .map(({ id, side, colour, at, alive }) =>
      alive
        ? html`<g transform="translate(${at})"
            ><rect
              x="${-radius}"
              y="${-radius}"
              width="${2 * radius}"
              height="${2 * radius}"
              rx="${side === 0 ? radius : radius / 3}"
              fill="${PAPER}"
              stroke="${colour}"
              stroke-width="4"
            /><text y="5" text-anchor="middle" font-size="14" font-weight="700" fill="${INK}">${id}</text></g
          >`
        : html`<path
            transform="translate(${at})"
            d="M-7 -7L7 7M7 -7L-7 7"
            stroke="${colour}"
            stroke-width="4"
            stroke-linecap="round"
          />`,
    );
  const [width, height] = [Math.round(board.width * scale), Math.round(board.depth * scale)];
  const standing = setup.sides.map(
    ({ name }, side) =>
      `${name} has ${figures.filter((figure) => figure.side === side && figure.alive).length} standing`,
  );
  const terrain = bottomToTop(board.terrain).map((at) => pieceOf(board.terrain[at]!));
  return [
    drawingOf(
      { width, height, caption, alt: `The table from above. ${standing.join(', and ')}.` },
      html`<rect width="${width}" height="${height}" fill="#b4bd85" /><g transform="scale(${scale})"
          >${terrain}</g
        >${trails}${counters}`,
    ),
  ];
}

/** What the letters on the counters stand for, where a name does not end in its own. */
export function keyTo(cast: Setup): string {
  const sides = cast.sides.map(({ name, units }, side) => {
    const letters = units
      .filter(({ id, name }) => !name.endsWith(` ${id}`))
      .map(({ id, name }) => `${id} ${name}`);
    return `${side === 0 ? 'Round' : 'Square'} counters are ${name}${letters.length > 0 ? ` (${letters.join(', ')})` : ''}.`;
  });
  return sides.join(' ');
}
