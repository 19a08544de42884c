/** Paths for the pictures on cards, in the emblem's square of 100. */

export const SHIELD = 'M9 7Q30 9 50 2Q70 9 91 7V46C91 74 72 90 50 99C28 90 9 74 9 46Z';

const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const polar = (radius: number, degrees: number, [x, y] = [50, 50]): [number, number] => [
  x + radius * Math.sin((degrees * Math.PI) / 180),
  y + radius * Math.cos((degrees * Math.PI) / 180),
];

/** A sunburst that reaches far beyond any frame. */
export const RAYS = Array.from({ length: 20 }, (_, ray) => {
  const [from, to] = [ray * 18 - 4.5, ray * 18 + 4.5].map((angle) => point(...polar(900, angle)));
  return `M50 50L${from}L${to}Z`;
}).join('');

function leaf(stalk: [number, number], degrees: number, length: number): string {
  const [left, right] = [-33, 33].map((spread) => point(...polar(length * 0.56, degrees + spread, stalk)));
  return `M${point(...stalk)}Q${left} ${point(...polar(length, degrees, stalk))}Q${right} ${point(...stalk)}Z`;
}

/** Two sprays of laurel that rise on either side of the shield. */
export const LAUREL = [-1, 1]
  .flatMap((side) =>
    Array.from({ length: 8 }, (_, pair) => {
      const angle = 22 + pair * 12.5;
      const stalk = polar(62, side * angle, [50, 44]);
      return (pair < 7 ? [62, 118] : [58, 92, 126]).map((lean) =>
        leaf(stalk, side * (angle + lean), 18 - pair / 2),
      );
    }).flat(),
  )
  .join('');
