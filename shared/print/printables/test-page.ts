import type { PrintableKind } from './printable';

export const testPage: PrintableKind = () => [
  {
    id: 'test-page',
    label: 'Test page',
    blurb: 'Check that your printer keeps true size, and line up the backs.',
    content: () => ({ layout: 'test-page' }),
  },
];
