import { expect, test } from 'vitest';
import { emblem } from '#shared/base/emblem';

test('an emblem goes by the name, whatever its case, and is in the colour given', () => {
  expect(emblem(' VLAD', '#2d5591')).toEqual(emblem('Vlad', '#2d5591'));
  expect(emblem('Vlad', '#2d5591')[0].fill).toBe('#2d5591');
});

test('names that differ by a digit mostly get different emblems', () => {
  const drawn = Array.from({ length: 32 }, (_, index) => JSON.stringify(emblem(`Orc ${index}`, '#2d5591')));
  expect(new Set(drawn).size).toBeGreaterThanOrEqual(29);
});

test('a pale field takes a dark charge, and a black one still shows its division', () => {
  expect(emblem('Vlad', '#ffffff')[2].fill).toBe('#24221b');
  expect(emblem('Vlad', '#000000')[1].fill).toBe('#333333');
});

test('a twin keeps its emblem under the letter that a game gives it', () => {
  for (const name of ['Vlad G', 'Vlad AB'])
    expect(emblem(name, '#2d5591')).toEqual(emblem('Vlad', '#2d5591'));
});

test('numbered legions have emblems of their own, which their twins keep', () => {
  const legions = ['II', 'IV', 'VI', 'IX', 'X', 'XI', 'XII', 'XV', 'XX'].map((number) => `Legio ${number}`);
  const drawn = (name: string): string => JSON.stringify(emblem(name, '#2d5591'));
  expect(new Set(legions.map(drawn)).size).toBe(legions.length);
  expect(legions.map((name) => drawn(`${name} B`))).toEqual(legions.map(drawn));
});
