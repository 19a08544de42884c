import type { Field } from '#shared/base/fields';
import { FLIPS, LOOKS, MAX_BLEED, MAX_COPIES, MAX_OFFSET, SIDES } from '#shared/print/settings';
import { CARD_SIZES, OWN_SIZE_LIMITS, PAPERS } from '#shared/rules/paper';

function pick(label: string, table: Record<string, string | { label: string }>): Field {
  const choices = Object.entries(table).map(([id, named]) => ({
    id,
    label: typeof named === 'string' ? named : named.label,
  }));
  return { type: 'pick', id: label, label, initial: choices[0]!.id, choices };
}

function millimetres(label: string, limits: { min: number; max: number }, step: number): Field {
  return { type: 'number', id: label, label, initial: 0, ...limits, step, suffix: 'mm' };
}

const toggle = (label: string): Field => ({ type: 'toggle', id: label, label, initial: false });
const SIZES = { ...CARD_SIZES, own: 'A size of your own' };
const OFFSET = { min: -MAX_OFFSET, max: MAX_OFFSET };

export const FIELDS = {
  paper: pick('Paper', PAPERS),
  look: pick('Look', LOOKS),
  size: pick('Card size', SIZES),
  sheetSize: pick('Card size', { auto: 'The smallest that holds a unit', ...SIZES }),
  width: millimetres('Width', OWN_SIZE_LIMITS.width, 0.1),
  height: millimetres('Height', OWN_SIZE_LIMITS.height, 0.1),
  sides: pick('Backs', SIDES),
  flip: pick('The printer flips on the', FLIPS),
  x: millimetres('Offset across', OFFSET, 0.1),
  y: millimetres('Offset down', OFFSET, 0.1),
  bleed: millimetres('Bleed', { min: 0, max: MAX_BLEED }, 0.5),
  cutMarks: toggle('Cut marks'),
  merge: toggle('One card for identical units'),
  sharedRules: toggle('Shared rules on a reference page'),
  sheetMerge: toggle('One card for identical units'),
  glossary: toggle('Army and core rules once, in a glossary'),
  leaders: toggle('Leaders share their units’ cards'),
  copies: { type: 'number', id: 'copies', label: 'Copies of each', initial: 1, min: 1, max: MAX_COPIES },
} satisfies Record<string, Field>;
