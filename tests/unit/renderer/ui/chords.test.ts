import { expect, test } from 'vitest';
import { capsOf, matchesChord } from '../../../../src-renderer/ui/chords';

const NONE = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['mod+z', { key: 'z', ctrlKey: true }, true],
  ['mod+z', { key: 'z', metaKey: true }, true],
  ['mod+z', { key: 'Z', ctrlKey: true, shiftKey: true }, false],
  ['mod+shift+z', { key: 'Z', ctrlKey: true, shiftKey: true }, true],
  ['mod+z', { key: 'я', code: 'KeyZ', ctrlKey: true }, true],
  ['mod+z', { key: 'z', code: 'KeyY', ctrlKey: true }, true],
  ['alt+e', { key: 'Dead', code: 'KeyE', altKey: true }, true],
  ['alt+n', { key: 'Dead', code: 'KeyN', altKey: true }, true],
  ['alt+e', { key: 'Dead', code: 'KeyN', altKey: true }, false],
  ['alt+c', { key: 'ç', code: 'KeyC', altKey: true }, true],
  ['n', { key: 'N' }, true],
  ['n', { key: 'n', ctrlKey: true }, false],
  ['?', { key: '?', shiftKey: true }, true],
  ['+', { key: '+', shiftKey: true }, true],
  ['Space', { key: ' ' }, true],
  ['ArrowUp', { key: 'ArrowUp', altKey: true }, false],
])('%s against %j is %s', (chord, press, expected) => {
  expect(matchesChord(chord, { ...NONE, ...press })).toBe(expected);
});

test('key caps follow the keyboard', () => {
  expect(capsOf('mod+shift+z', true)).toEqual(['⌘', 'Shift', 'Z']);
  expect(capsOf('mod++', false)).toEqual(['Ctrl', '+']);
});
