import { convolve } from '../../../dice/sums';
import { distribution } from '../../../engine/odds';
import type { Link } from './plan';
import { carriedOn, diceThrown, isSummed, successesOf, throwDice } from './rolls';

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
  if (isSummed(link)) return [0, ...new Array<number>(sides).fill(1 / sides)];
  return distribution(() => throwDice(link, 1, { id: 'roll', side: null, about: {} }));
}

/** Where a chain stands: at a roll, with so many successes reaching it, and perhaps half-way through its re-roll. */
export interface Standing {
  place: number;
  before: number | null;
  reroll?: { kept: number; dice: number };
}

/** The exact chances of what an attack comes to, from its start or from where it stands. */
export function chainChances(
  links: readonly Link[],
  { place, before, reroll }: Standing = { place: 0, before: null },
): Chances {
  let reaching: [number | null, number][] = [[before, 1]];
  let result: Chances = [1];
  for (const [index, link] of links.slice(place).entries()) {
    const begun = index === 0 ? reroll : undefined;
    const handful = handfuls(oneDie(begun ? { ...link, reroll: 'none' } : link));
    const next: Chances = [];
    for (const [count, share] of reaching) {
      const dice = count === 0 ? 0 : (begun?.dice ?? diceThrown(link, count ?? 0));
      handful(dice).forEach((chance, value) => {
        const successes = isSummed(link) && dice > 0 ? successesOf(link, value) : value + (begun?.kept ?? 0);
        if (chance > 0) add(next, carriedOn(link, count, successes), share * chance);
      });
    }
    reaching = [...next.entries()].filter(([, chance]) => chance > 0);
    result = next;
  }
  return result;
}
