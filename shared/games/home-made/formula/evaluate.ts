import { nearest } from '../../../base/words';
import { divide, uses } from './operations';
import { DICE_ADVICE, parse, type Expression, type Mistake } from './parse';
import { keyOf, type Span } from './tokens';

/** Gives the value of a name, by its key. */
export type Read = (key: string) => number;

const LARGEST = 1e9;

function valueOf(tree: Expression, read: Read): number {
  if (tree.type === 'operation') return tidy(tree.apply(...tree.of.map((each) => valueOf(each, read))));
  return tidy(tree.type === 'number' ? tree.value : read(tree.key));
}

/** Finite, never minus zero, and without the dust that would make `roundup(0.1 * 30)` 4. */
function tidy(value: number): number {
  return Number(Math.min(Math.max(value, -LARGEST), LARGEST).toPrecision(12)) || 0;
}

/** A formula made ready to be worked out many times. One that cannot be read comes to 0. */
export function compile(formula: string): (read: Read) => number {
  const { tree } = parse(formula);
  return (read) => (tree ? valueOf(tree, read) : 0);
}

export function evaluate(formula: string, read: Read): number {
  return compile(formula)(read);
}

function zeroDivisorIn(tree: Expression, read: Read): Span | undefined {
  if (tree.type !== 'operation') return undefined;
  const first = valueOf(tree.of[0]!, read);
  const within = tree.of.map((each, place) => uses(tree.apply, place, first) && zeroDivisorIn(each, read));
  return (
    within.find((span) => !!span) ??
    (tree.apply === divide && valueOf(tree.of[1]!, read) === 0 ? tree.right : undefined)
  );
}

/** What to say if the formula divides by zero with these values, to follow the formula's name. Otherwise null. */
export function divisionByZero(formula: string, read: Read): string | null {
  const { tree } = parse(formula);
  const span = tree && zeroDivisorIn(tree, read);
  if (!span) return null;
  return `divides by ${formula.slice(span.from, span.to)}, which is 0. That division counts as 0.`;
}

/** A divisor that is 0 whatever the names are. */
function constantZeroIn(tree: Expression): Span | undefined {
  if (tree.type !== 'operation') return undefined;
  const divisor = tree.apply === divide ? tree.of[1] : undefined;
  if (divisor && namesIn(divisor).length === 0 && valueOf(divisor, () => 0) === 0) return tree.right;
  return tree.of.map(constantZeroIn).find(Boolean);
}

function namesIn(tree: Expression): Extract<Expression, { type: 'name' }>[] {
  return tree.type === 'operation' ? tree.of.flatMap(namesIn) : tree.type === 'name' ? [tree] : [];
}

/** The keys of the names that a formula reads. */
export function keysIn(formula: string): string[] {
  const { tree } = parse(formula);
  return tree ? namesIn(tree).map(({ key }) => key) : [];
}

/** The first thing wrong with a formula that may read these names, or with null any name. */
export function mistakeIn(formula: string, names: readonly string[] | null): Mistake | null {
  const { tree, mistake } = parse(formula);
  if (!tree) return mistake;
  const zero = constantZeroIn(tree);
  if (zero) return { message: 'Nothing can be divided by 0.', ...zero };
  if (!names) return null;
  const stranger = namesIn(tree).find(({ key }) => !names.some((name) => keyOf(name) === key));
  if (!stranger) return null;
  const { key, from, to } = stranger;
  if (/^d\d+$/.test(key)) return { message: DICE_ADVICE, from, to };
  const meant = nearest(key, names);
  const advice = / x( |$)/.test(key) ? ' To multiply, write *.' : meant ? ` Did you mean "${meant}"?` : '';
  return { message: `Nothing here is called "${formula.slice(from, to)}".${advice}`, from, to };
}
