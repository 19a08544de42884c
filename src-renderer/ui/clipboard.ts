import type { Toasts } from './toasts.svelte';

/** Puts text on the clipboard, and says whether it got there. `what` names it. */
export function copyText(text: string, what: string, toasts: Toasts): Promise<void> {
  return navigator.clipboard.writeText(text).then(
    () => toasts.say(`Copied ${what} as text.`),
    () => toasts.warn('Nothing was copied, as the clipboard was refused. Click in the window and try again.'),
  );
}
