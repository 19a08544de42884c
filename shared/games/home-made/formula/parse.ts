import { FUNCTIONS, OPERATORS, type Operation } from './operations';
import { tokensOf, type Span, type Token } from './tokens';

const LONGEST_FORMULA = 400;
const DEEPEST_NESTING = 16;

export type Expression =
  | { type: 'number'; value: number }
  | ({ type: 'name'; key: string } & Span)
  /** `right` is where the value that follows a sign is written. */
  | { type: 'operation'; apply: Operation; of: Expression[]; right?: Span };

export interface Mistake extends Span {
  message: string;
}

class Stop extends Error {
  readonly span: Span;

  constructor(message: string, span: Span) {
    super(message);
    this.span = span;
  }
}

/** Reads a formula into a tree. Nothing in it is ever run as code. An empty one is 0. */
export function parse(
  formula: string,
): { tree: Expression; mistake?: never } | { tree?: never; mistake: Mistake } {
  if (formula.length > LONGEST_FORMULA) {
    const message = `A formula can be ${LONGEST_FORMULA} characters long, and this is ${formula.length}. Shorten it.`;
    return { mistake: { message, from: LONGEST_FORMULA, to: formula.length } };
  }
  try {
    return { tree: formula.trim() === '' ? { type: 'number', value: 0 } : treeOf(formula) };
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return { mistake: { message: error.message, from: error.span.from, to: error.span.to } };
  }
}

const operation = (apply: Operation, ...of: Expression[]): Expression => ({ type: 'operation', apply, of });

/** `not` covers a whole comparison. */
const NOT_LEVEL = 2;

function treeOf(formula: string): Expression {
  const tokens = tokensOf(formula);
  let at = 0;
  const next = (): Token => tokens[at]!;
  const quoted = ({ from, to }: Span): string => `"${formula.slice(from, to)}"`;
  const take = (symbol: string): Token | undefined =>
    next().type === 'symbol' && next().text === symbol ? tokens[at++] : undefined;

  function binary(level: number, depth: number): Expression {
    if (depth > DEEPEST_NESTING)
      throw new Stop(`This is nested more than ${DEEPEST_NESTING} deep. Simplify it.`, tokens[at - 1]!);
    const operators = OPERATORS[level];
    if (!operators) return value(depth);
    if (level === NOT_LEVEL && take('not')) return operation((a) => Number(!a), binary(level, depth + 1));
    let left = binary(level + 1, depth);
    for (;;) {
      const symbol = Object.keys(operators).find(take);
      if (!symbol) return left;
      const { from } = next();
      const of: Expression[] = [left, binary(level + 1, depth)];
      left = { type: 'operation', apply: operators[symbol]!, of, right: { from, to: tokens[at - 1]!.to } };
    }
  }

  function value(depth: number): Expression {
    if (take('-')) return operation((a) => -a, binary(OPERATORS.length, depth + 1));
    if (take('+')) return binary(OPERATORS.length, depth + 1);
    const bracket = take('(');
    if (bracket) return closed(binary(0, depth + 1), bracket);
    const token = next();
    if (token.type === 'stray') throw unexpected();
    if (token.type === 'end') {
      const last = tokens[at - 1]!;
      const advice =
        last.text === '+' && tokens[at - 2]?.type === 'number'
          ? ' For a score such as 4+, write just 4.'
          : '';
      throw new Stop(`A number or a name must follow ${quoted(last)}.${advice}`, last);
    }
    if (token.type === 'symbol')
      throw new Stop(`A number or a name must come before ${quoted(token)}.`, token);
    at++;
    if (token.type === 'number') return { type: 'number', value: Number(token.text) };
    const opening = take('(');
    return opening
      ? call(token, opening, depth)
      : { type: 'name', key: token.text, from: token.from, to: token.to };
  }

  function call(token: Token, opening: Token, depth: number): Expression {
    const called = FUNCTIONS.find(({ name }) => name === token.text.replaceAll(' ', ''));
    if (!called) {
      const known = FUNCTIONS.map(({ name }) => name).join(', ');
      throw new Stop(
        `${quoted(token)} is not one of the functions (${known}). To multiply, put * after it.`,
        token,
      );
    }
    const values = [binary(0, depth + 1)];
    while (take(',')) values.push(binary(0, depth + 1));
    const tree = closed(operation(called.apply, ...values), opening);
    if (values.length >= called.takes[0] && values.length <= called.takes[1]) return tree;
    throw new Stop(`Write it as ${called.example}.`, { from: token.from, to: tokens[at - 1]!.to });
  }

  function closed(inner: Expression, opening: Token): Expression {
    if (take(')')) return inner;
    throw next().type === 'end' ? new Stop('This bracket is never closed.', opening) : unexpected();
  }

  function unexpected(): Stop {
    const token = next();
    if (token.type === 'stray')
      return new Stop(`${quoted(token)} has no meaning in a formula. Take it out.`, token);
    if (token.text === ')') return new Stop('This bracket was never opened.', token);
    if (token.text === ',')
      return new Stop('A comma only parts the values of a function. Write a half as 0.5.', token);
    if (token.type === 'name' && /^d\d+$/.test(token.text)) return new Stop(DICE_ADVICE, token);
    return new Stop(`A sign such as + or * must come before ${quoted(token)}.`, token);
  }

  const tree = binary(0, 0);
  if (next().type !== 'end') throw unexpected();
  return tree;
}

export const DICE_ADVICE = 'A formula throws no dice. Give the attack a roll whose dice are added up.';
