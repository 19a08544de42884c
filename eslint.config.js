import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/layers.js';

const electron = { regex: '^electron$', message: 'Only src-main/hosts/electron imports Electron.' };
const node = { regex: '^node:', message: 'Only main runs on Node.' };
const view = { regex: '^svelte(/|$)', message: 'Only the renderer draws.' };
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['*.js', '*.ts', 'scripts/**', 'tests/**', 'src-main/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['shared/**', 'src-main/**', 'src-renderer/**'],
    plugins: { sandtable: { rules: { layers } } },
    rules: {
      'sandtable/layers': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(electron, node, view),
      'no-restricted-globals': ['error', 'self', 'fetch', 'crypto', 'performance', 'setTimeout', 'navigator'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
  { files: ['src-main/**'], rules: forbid(electron, view) },
  { files: ['src-main/hosts/electron/**'], rules: forbid(view) },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: forbid(electron, node),
  },
  {
    files: ['tests/{unit,e2e}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.object.name="fc"][callee.property.name=/^(assert|check)$/] > * > Property[key.name="seed"]',
          message: 'The seed is set for all tests, so that FUZZ_SEED can change it.',
        },
        {
          selector: 'MemberExpression[property.name="waitForTimeout"]',
          message: 'Wait for what should happen, or move page.clock on.',
        },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
