import { counted } from '../base/counted';
import type { Aside, Factor, Finding, Thing, Throw } from '../engine/asides';
import type { Setup } from '../engine/setup';
import { stopped } from '../rules/wording';
import { measured } from './shipped/measured';

export const signed = (plus: number): string => (plus < 0 ? `−${-plus}` : `+${plus}`);

export const factorInWords = ({ name, plus }: Factor): string => `${name} ${signed(plus)}`;

/** `2D6: 7`, or `2D6: 7 +2 = 9`. */
function workingOf({ thrown: { dice, total }, plus }: Extract<Finding, { is: 'row' }>): string {
  return `${dice}: ${total}${plus === 0 ? '' : ` ${signed(plus)} = ${total + plus}`}`;
}

/** The first result, and then each that it led to, with where that came from. */
export function findingsInWords(findings: readonly Finding[]): string {
  const told = findings.map((finding, at) => {
    const text = stopped(measured(finding.text).trim() || 'Nothing');
    const whole = finding.is === 'card' && finding.shuffles ? `${text} The deck is shuffled.` : text;
    if (at === 0) return whole;
    return `→ ${finding.from}${finding.is === 'row' ? ` (${workingOf(finding)})` : ''}: ${whole}`;
  });
  return told.join(' ');
}

interface AsideInWords {
  text: string;
  answer?: string;
  dice?: Throw['faces'];
}

function withDice(told: AsideInWords, thrown: Throw | null): AsideInWords {
  return thrown?.faces.length ? { ...told, dice: thrown.faces } : told;
}

function foundBy(findings: readonly Finding[], text: string, factors: readonly Factor[] = []): AsideInWords {
  const [first] = findings;
  const answer = findingsInWords(findings);
  if (first?.is !== 'row') return { text, answer };
  const working = [workingOf(first), factors.map(factorInWords).join(', ')].filter(Boolean).join('; ');
  return withDice({ text: `${text} (${working})`, answer }, first.thrown);
}

/** A unit goes by its name in the set-up, which may be face down, and not by the one that the aside holds. */
export function asideInWords(aside: Aside, { sides }: Pick<Setup, 'sides'>): AsideInWords {
  const who = 'side' in aside ? sides[aside.side]?.name : '';
  const nameOf = ({ unit, name }: Thing): string =>
    sides.flatMap(({ units }) => units).find(({ id }) => id === unit)?.name ?? name;
  switch (aside.is) {
    case 'roll': {
      const { thrown, from } = aside;
      const successes = from === null ? '' : `, ${thrown.faces.filter(({ lit }) => lit).length} on ${from}+`;
      return withDice(
        { text: `Dice tray: ${thrown.dice}`, answer: `Total ${thrown.total}${successes}` },
        thrown,
      );
    }
    case 'lookup': {
      const { is, from } = aside.findings[0]!;
      return foundBy(aside.findings, `${is === 'card' ? 'A card from' : 'A roll on'} ${from}`);
    }
    case 'shuffle':
      return { text: `${aside.name} is shuffled` };
    case 'general': {
      const { temper, thrown } = aside;
      const effect = temper.plus === 0 ? '' : `, ${signed(temper.plus)} to every order`;
      const answer = `${temper.name}${effect}. ${temper.text}`.trim();
      return withDice({ text: `The temper of the general of ${who}`, answer }, thrown);
    }
    case 'order':
      return foundBy(
        aside.findings,
        `Order for ${nameOf(aside.to)}: ${aside.findings[0]!.from}`,
        aside.factors,
      );
    case 'hide': {
      const { things, dummies, first } = aside;
      const last = first + things.length + dummies - 1;
      const others = things.flatMap(({ unit, name }) => (unit === null ? name : [])).sort();
      const units = things.length - others.length;
      const what = [...(units > 0 ? [counted(units, ['unit', 'units'])] : []), ...others].join(', ');
      const among = dummies > 0 ? `, with ${counted(dummies, ['dummy', 'dummies'])},` : '';
      const under = last > first ? `markers ${first} to ${last}, in no order` : `marker ${first}`;
      return { text: `${who} hides ${what}${among} under ${under}` };
    }
    case 'spot':
      return {
        text: `Marker ${aside.marker} is spotted`,
        answer: aside.found ? nameOf(aside.found) : 'It is a dummy',
      };
  }
}
