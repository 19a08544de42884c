import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layers } from '../../../scripts/layers.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { sandtable: { rules: { layers } } },
  rules: { 'sandtable/layers': 'error' },
};
const faults = (file, code) => new Linter().verify(code, config, file).map(({ message }) => message);

test.each([
  ['shared/armies/a.ts', "import { x } from '../collection/entry';"],
  ['shared/app/a.ts', "import { x } from '../games/duel/duel';"],
  ['src-renderer/games/duel/a.ts', "import { x } from '#shared/games/duel/duel';"],
  ['src-renderer/games/duel/a.ts', "import { x } from '../../screens/lab/studies';"],
  ['src-main/store/a.ts', "import { x } from '#shared/app/kinds';"],
])('%s may have %s', (file, code) => expect(faults(file, code)).toEqual([]));

test.each([
  ['shared/collection/a.ts', "import type { X } from '../armies/records';", 'lies below armies'],
  ['shared/collection/a.ts', "type X = import('../armies/records').Army;", 'lies below armies'],
  ['shared/collection/a.ts', "declare module '../armies/records' {}", 'lies below armies'],
  ['shared/events/a.ts', "export * from '../games/duel/duel';", 'lies below games'],
  ['shared/games/joust/a.ts', "await import('../duel/duel');", 'does not import games/duel'],
  ['src-renderer/screens/play/a.ts', "import '../lab/labs';", 'does not import screens/lab'],
  ['src-renderer/screens/play/a.ts', "import '#shared/games/duel/duel';", 'name that game'],
  ['src-renderer/ui/a.ts', "new Worker(new URL('../app/w.ts', import.meta.url));", 'lies below app'],
  ['src-renderer/app/a.ts', "import '../../src-main/store/store';", 'does not import src-main'],
  ['shared/loose.ts', '', 'in no layer'],
])('%s may not have %s', (file, code, why) =>
  expect(faults(file, code)).toEqual([expect.stringContaining(why)]),
);
