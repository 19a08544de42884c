import { inWordOrder } from '../../base/word-order';
import { html, type Html } from '../../files/html';
import { capitalised } from '../../rules/wording';
import type { Course } from '../course';
import type { Drawing } from '../model';
import { drawingOf, INK, PAPER, rounded, shortened, SOFT_INK } from './svg';

const [WIDTH, PLOT, LEFT, RIGHT, FOOT, KEY_LINE] = [560, 200, 46, 24, 34, 24];
/** So that the sides can be told apart without their colours. */
const DASHES = ['none', '9 5', '2 5', '12 4 2 4', '5 5', '16 5'];
const MOST_LABELS = 10;

function stepFor(span: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / 5, 1)));
  return [1, 2, 5, 10].map((times) => times * power).find((step) => span / step <= 5)!;
}

/** `points` has each side's value at each of the `labels`. */
function lineChart(
  { cast: { sides } }: Course,
  caption: string,
  labels: string[],
  points: number[][],
): Drawing {
  const values = points.flat();
  const [least, most] = [
    values.reduce((a, b) => Math.min(a, b), 0),
    values.reduce((a, b) => Math.max(a, b), 1),
  ];
  const step = stepFor(most - least);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const top = 26 + KEY_LINE * Math.ceil(sides.length / 2);
  const height = top + PLOT + FOOT;
  const x = (at: number): number => rounded(LEFT + ((WIDTH - LEFT - RIGHT) * at) / (labels.length - 1));
  const y = (value: number): number => rounded(top + (PLOT * (high - value)) / (high - low));
  const every = Math.ceil(labels.length / MOST_LABELS);

  const grid = Array.from({ length: (high - low) / step + 1 }, (_, at) => low + at * step).map(
    (value) =>
      html`<path d="M${LEFT} ${y(value)}H${WIDTH - RIGHT}" stroke="#d5cab0" /><text
          x="${LEFT - 10}"
          y="${y(value) + 5}"
          text-anchor="end"
          >${value}</text
        >`,
  );
  const foot = labels.map(
    (label, at) =>
      at % every === 0 && html`<text x="${x(at)}" y="${height - 12}" text-anchor="middle">${label}</text>`,
  );
  const lines = sides.map(({ name, colour }, side): Html => {
    const [across, down] = [LEFT + (side % 2) * 250, 24 + Math.floor(side / 2) * KEY_LINE];
    const path = points.map((each, at) => `${x(at)} ${y(each[side]!)}`).join('L');
    const dots =
      every === 1 &&
      points.map(
        (each, at) =>
          html`<circle
            cx="${x(at)}"
            cy="${y(each[side]!)}"
            r="4"
            fill="${colour}"
            stroke="${INK}"
            stroke-width="0.5"
          />`,
      );
    return html`<path
        d="M${across} ${down - 5}h28M${path}"
        fill="none"
        stroke="${colour}"
        stroke-width="3"
        stroke-dasharray="${DASHES[side]}"
      />${dots}<text x="${across + 36}" y="${down}" fill="${INK}" font-size="16"
        >${`${inWordOrder(shortened(name, 22))}: ${points.at(-1)![side]}`}</text
      >`;
  });
  const course = (side: number): string =>
    points
      .filter((_, at) => at % every === 0 || at === points.length - 1)
      .map((each) => each[side])
      .join(', ');
  const alt = `${caption}. ${sides.map(({ name }, side) => `${name}: ${course(side)}`).join('. ')}.`;
  return drawingOf(
    { width: WIDTH, height, caption, alt },
    html`<rect width="${WIDTH}" height="${height}" fill="${PAPER}" /><g font-size="15" fill="${SOFT_INK}"
        >${grid}${foot}</g
      >${lines}`,
  );
}

/** The score and the strength, turn by turn, where the game keeps them and they have moved. */
export function chartsOf(course: Course): Drawing[] {
  const { rules, cast, opening, turns, nouns, sheet, play } = course;
  const by = `${nouns[0].toLowerCase()} by ${nouns[0].toLowerCase()}`;
  const score = sheet ? 'The score' : rules.game.score?.(opening.state, cast)?.name;
  const captions = {
    scores: `${score}, ${by}`,
    strength: `${rules.game.story?.strength?.name ?? capitalised(`${course.noun}s`)} left, ${by}`,
  };
  return (['scores', 'strength'] as const).flatMap((key) => {
    const labels = ['Start', ...turns.map(({ number }) => String(number))];
    const points = [opening, ...turns].map((standing) => standing[key] ?? cast.sides.map(() => 0));
    const totals = key === 'scores' && play.game.result && sheet?.map(({ total }) => total);
    // Bonuses belong to no round.
    if (totals && totals.join() !== points.at(-1)!.join()) {
      labels.push('Final');
      points.push(totals);
    }
    return new Set(points.map(String)).size > 1 ? lineChart(course, captions[key], labels, points) : [];
  });
}
