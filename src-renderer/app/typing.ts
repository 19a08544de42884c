import { on } from 'svelte/events';
import type { Direction } from '../library/undo.svelte';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELDS = 'textarea, input:not([type]), [type=text], [type=search]';

/**
 * Follows the typing in the focused text field, to tell when undo belongs to it. It does not when the field is
 * untouched, or was emptied by the app: the focus rests in such a field all through a game.
 */
export function watchTyping(): { owns(direction: Direction): boolean; stop(): void } {
  let typing: { field: TextField; before: string; now: string; undone: boolean } | null = null;

  const stops = [
    on(document, 'beforeinput', ({ target }) => {
      if (!(target instanceof Element) || !target.matches(TEXT_FIELDS)) return;
      const field = target as TextField;
      if (typing?.field === field && typing.now === field.value) return;
      typing = { field, before: field.value, now: field.value, undone: false };
    }),
    on(document, 'input', (event) => {
      if (typing?.field !== event.target) return;
      typing.now = typing.field.value;
      typing.undone = (event as InputEvent).inputType?.startsWith('history');
    }),
    // Enter commits the typing, and from then on it is the library's to undo.
    on(document, 'keydown', ({ key, target }) => {
      if (key === 'Enter' && target instanceof HTMLInputElement) typing = null;
    }),
    on(document, 'focusout', () => (typing = null)),
  ];

  return {
    owns(direction) {
      if (!typing || typing.field !== document.activeElement || typing.field.value !== typing.now)
        return false;
      return direction === 'undo' ? typing.now !== typing.before : typing.undone;
    },
    stop: () => stops.forEach((stop) => stop()),
  };
}
