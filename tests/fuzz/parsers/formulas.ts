import fc from 'fast-check';
import { expect } from 'vitest';
import { divisionByZero, evaluate, keysIn, mistakeIn } from '#shared/games/home-made/formula/evaluate';
import { keyOf, written } from '#shared/games/home-made/formula/tokens';

const NAMES = ['Wounds', 'Target’s Toughness', 'Cover or armour', 'İ', '騎馬', 'constructor', 'min'];
const SIGNS = ['+', '-', '*', '/', '×', '<', '<=', '=', '≠', ' and ', ' or ', ' AND not '];
const FUNCTIONS = ['if', 'min', 'max', 'round', 'round up', 'ROUNDDOWN', 'abs', 'toString'];

const number = fc.constantFrom('0', '1', '2', '.5', '0.1', '30', '9'.repeat(40), `0.${'0'.repeat(330)}1`);
const name = fc.constantFrom(...NAMES.map(written));
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 6 },
    number,
    name,
    fc.tuple(tie('formula'), fc.constantFrom(...SIGNS), tie('formula')).map((parts) => parts.join('')),
    fc.tuple(fc.constantFrom('', '-', 'not '), tie('formula')).map(([sign, inner]) => `${sign}(${inner})`),
    fc
      .tuple(fc.constantFrom(...FUNCTIONS), fc.array(tie('formula'), { maxLength: 3 }))
      .map(([called, values]) => `${called}(${values.join(', ')})`),
  ),
}));
const mark = fc.constantFrom(...SIGNS, ...FUNCTIONS, ...'()[],.’ \n', 'd6', 'not', 'ſ', '\u0301');
const repeated = fc.tuple(mark, fc.nat(200)).map(([text, times]) => text.repeat(times));
const soup = fc.array(fc.oneof(formula, mark, mark, repeated, fc.string({ unit: 'binary', maxLength: 3 })));

export const formulas = {
  inputs: fc.tuple(
    fc.oneof(
      formula,
      soup.map((parts) => parts.join('')),
    ),
    fc.constantFrom(0, 1, -3, 0.1, 1e300),
  ),
  holds([text, value]) {
    const read = () => value;
    const result = evaluate(text, read);
    expect(Number.isFinite(result) && !Object.is(result, -0)).toBe(true);
    expect(divisionByZero(text, read) ?? '').not.toMatch(/undefined|by ,/);
    const mistake = mistakeIn(text, NAMES);
    if (mistake) {
      expect(mistake.message).not.toMatch(/undefined|^$/);
      expect(0 <= mistake.from && mistake.from < mistake.to && mistake.to <= text.length).toBe(true);
      return;
    }
    expect(NAMES.map(keyOf)).toEqual(expect.arrayContaining(keysIn(text)));
    const bracketed = `(${text}) * 1`;
    if (!mistakeIn(bracketed, NAMES)) expect(evaluate(bracketed, read)).toBe(result);
  },
};
