import type { Expression } from '../../../dice/expression';
import { totalsOf } from '../../../dice/odds';
import { convolve, mapped } from '../../../dice/sums';
import { distribution } from '../../../engine/odds';
import { isSummed } from '../mechanics';
import type { Link } from './plan';
import { carriedOn, diceThrown, throwDice } from './rolls';
import { expressionOf, isElaborate, opposingExpression, successesOf } from './totals';

// Trying every way through a chain with re-rolls would take minutes. Dice are independent, and a roll depends only
// on the count that reaches it, so one die is played out and the counts are carried from roll to roll.

/** `list[n]` is the chance of exactly `n`. */
type Chances = number[];

function add(list: Chances, value: number, chance: number): void {
  while (list.length <= value) list.push(0);
  list[value]! += chance;
}

/** Gives the chances of what any number of these dice come to. */
function handfuls(die: Chances): (count: number) => Chances {
  const known: Chances[] = [[1]];
  return (count) => {
    while (known.length <= count) known.push(convolve(die, known.at(-1)!));
    return known[count]!;
  };
}

function oneDie(link: Link): Chances {
  const { sides } = link.roll;
  if (isSummed(link.roll)) return [0, ...new Array<number>(sides).fill(1 / sides)];
  return distribution(() => throwDice(link, 1, { id: 'roll', side: null, about: {} }));
}

/** Where a chain stands: at a roll, with so many successes reaching it, and perhaps half-way through its re-roll. */
export interface Standing {
  place: number;
  before: number | null;
  reroll?: { kept: number; dice: number };
  /** Half-way through a total: what is left of it, and whether it is the other side's, or else what it needs. */
  total?: { rest: Expression; opposing: boolean; needs: number };
}

function totalChances(link: Link, dice: number, begun: Standing['total']): Chances {
  const own = begun && !begun.opposing;
  const totals = totalsOf(own ? begun.rest : expressionOf(link, dice));
  const scores =
    own || !link.opposing
      ? [{ value: begun?.needs ?? link.needs, chance: 1 }]
      : totalsOf(begun?.rest ?? opposingExpression(link));
  const chances: Chances = [];
  for (const score of scores) {
    const against = { ...link, needs: score.value };
    for (const { value, chance } of totals) add(chances, successesOf(against, value), chance * score.chance);
  }
  return chances;
}

/** Gives the chances of a roll's successes, for any number of its dice. */
function successes(link: Link, { reroll, total }: Partial<Standing>): (dice: number) => Chances {
  const summed = isSummed(link.roll);
  const handful = handfuls(oneDie(reroll ? { ...link, reroll: 'none' } : link));
  const known: Chances[] = [[1]];
  return (dice) =>
    (known[dice] ??=
      summed && isElaborate(link)
        ? totalChances(link, dice, total)
        : mapped(handful(dice), (value) =>
            summed ? successesOf(link, value) : value + (reroll?.kept ?? 0),
          ));
}

/** The exact chances of what an attack comes to, from its start or from where it stands. */
export function chainChances(
  links: readonly Link[],
  standing: Standing = { place: 0, before: null },
): Chances {
  let reaching: [number | null, number][] = [[standing.before, 1]];
  let result: Chances = [1];
  for (const [index, link] of links.slice(standing.place).entries()) {
    const begun: Partial<Standing> = index === 0 ? standing : {};
    const successesWith = successes(link, begun);
    const next: Chances = [];
    for (const [count, share] of reaching) {
      const dice = count === 0 ? 0 : (begun.reroll?.dice ?? diceThrown(link, count ?? 0));
      successesWith(dice).forEach((chance, value) => {
        if (chance > 0) add(next, carriedOn(link, count, value), share * chance);
      });
    }
    reaching = [...next.entries()].filter(([, chance]) => chance > 0);
    result = next;
  }
  return result;
}
