import { z } from 'zod';
import type { Setting } from '#shared/records/settings';
import type { Library } from './library';

export const THEME: Setting<'system' | 'light' | 'dark'> = {
  id: 'theme',
  schema: z.enum(['system', 'light', 'dark']),
  initial: 'system',
};

/** In per cent. Everything is measured in rem, so the whole app grows with it. */
export const TEXT_SIZE: Setting<number> = {
  id: 'text-size',
  schema: z.number().min(50).max(200),
  initial: 100,
};

export function applyAppearance(library: Library): void {
  document.documentElement.dataset.theme = library.setting(THEME);
  document.documentElement.style.setProperty('--text-size', String(library.setting(TEXT_SIZE) / 100));
}
