import { PRINT_SETTINGS } from '#shared/print/settings';

export const settingsWith = (changes = {}) => ({ ...PRINT_SETTINGS.initial, ...changes });

export const faceOf = (name, parts = {}) => ({
  name,
  subtitle: 'Spearmen',
  cost: '12 points',
  flags: [],
  stats: [
    { label: 'Move', value: '6"' },
    { label: 'Fight', value: '4+' },
    { label: 'Nerve', value: '7' },
  ],
  tables: [],
  rules: [{ term: 'Steady', text: 'Throws again for its first failed test of Nerve.', source: 'author' }],
  tracks: [{ label: 'Wounds', boxes: 3 }],
  ...parts,
});

export const cardOf = (face, parts = {}) => ({
  id: face.name,
  face,
  army: 'Levy',
  colour: '#24508c',
  copies: 1,
  ...parts,
});

export const jobOf = (content, settings = {}) => ({
  title: 'Muster',
  rules: 'Toy',
  settings: settingsWith(settings),
  content,
});

export const cardsJob = (cards, settings = {}) => jobOf({ layout: 'cards', cards }, settings);
