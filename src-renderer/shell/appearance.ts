import { z } from 'zod';
import type { Setting } from '#shared/library/settings';
import type { Library } from '../library/library';

export const THEME: Setting<'system' | 'light' | 'dark'> = {
  id: 'theme',
  schema: z.enum(['system', 'light', 'dark']),
  initial: 'system',
};

export function applyAppearance(library: Library): void {
  document.documentElement.dataset.theme = library.setting(THEME);
}
