import { D66, mostThrows, placesKept, type Expression, type Handful } from './expression';
import { showExpression } from './notation';
import { throwDice, type Draw } from './roller';

type RolledDie = {
  /** One face, or the tens and units of a D66, or each throw of a die that exploded. */
  faces: number[];
  value: number;
  kept: boolean;
};

export type Rolled = {
  total: number;
  /** The dice of each of the expression's handfuls, in its order. */
  handfuls: RolledDie[][];
};

export function rollExpression({ dice, plus }: Expression, draw: Draw): Rolled {
  const handfuls = dice.map((handful) => {
    const thrown = Array.from({ length: handful.count }, () => rollDie(handful, draw));
    const values = thrown.map(({ value }) => value);
    const kept = new Set(placesKept(values, handful.keep));
    return thrown.map((die, place) => ({ ...die, kept: kept.has(place) }));
  });
  const worth = handfuls.flatMap((thrown, place) =>
    thrown.map(({ value, kept }) => (kept ? value * (dice[place]!.times ?? 1) : 0)),
  );
  return { total: worth.reduce((sum, value) => sum + value, plus), handfuls };
}

function rollDie(handful: Handful, draw: Draw): Omit<RolledDie, 'kept'> {
  const { sides } = handful;
  if (sides === D66) {
    const faces = throwDice(draw, 2, 6);
    return { faces, value: faces[0]! * 10 + faces[1]! };
  }
  const faces = [draw(1, sides)];
  while (faces.at(-1) === sides && faces.length < mostThrows(handful)) faces.push(draw(1, sides));
  return { faces, value: faces.reduce((sum, face) => sum + face) };
}

/** The expression with the faces in place of the dice: `[6+2, 5, (1)]+1`. Those in round brackets were not kept. */
export function showFaces(expression: Expression, { handfuls }: Rolled): string {
  return showExpression(expression, ({ sides }, place) => {
    const dice = handfuls[place]!.map(({ faces, kept }) => {
      const shown = faces.join(sides === D66 ? '' : '+');
      return kept ? shown : `(${shown})`;
    });
    return `[${dice.join(', ')}]`;
  });
}
