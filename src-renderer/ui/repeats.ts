import { on } from 'svelte/events';

// The first click or key press changes the screen, and the second would act on something that nobody has looked at:
// the next prompt, the next bout, a dialog's main button. Both guards listen ahead of every other handler.

/** What acts when it is clicked. It may well be the same element afterwards, and yet stand for the next thing. */
const ACTING = 'button, a[href], [role=menuitem], [role=option]';
/** What is one target, though a click may draw its inside afresh. */
const WHOLE = `${ACTING}, label, summary, td, [role=gridcell], [data-repeats]`;
/** A third or later click counts again this long after the last that did, so steady clicking is not ignored for ever. */
const RUN_MS = 700;
/** A press that moves further than this is a drag. */
const CLICK_PIXELS = 4;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardClicks(): (() => void)[] {
  let counted: { target: Element; at: number } | null = null;
  let stray: MouseEvent | null = null;

  // The system's own count is used, since it follows the user's double-click speed. Pointer events do not have it.
  function press(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    const target = event.target.closest(WHOLE) ?? event.target;
    const fresh = event.detail < 2 || (event.detail > 2 && event.timeStamp - (counted?.at ?? 0) > RUN_MS);
    const meant = target === counted?.target && (!target.matches(ACTING) || target.closest('[data-repeats]'));
    if (fresh || meant) counted = { target, at: event.timeStamp };
    else swallow((stray = event));
  }

  function release(event: PointerEvent): void {
    if (!stray || Math.hypot(event.clientX - stray.clientX, event.clientY - stray.clientY) > CLICK_PIXELS)
      return;
    swallow(event);
    // Its `pointerdown` came before the count was known, and whatever took that must let go.
    event.target?.dispatchEvent(new PointerEvent('pointercancel', event));
  }

  const capture = { capture: true };
  return [
    ...['pointerdown', 'keydown'].map((type) => on(window, type, () => (stray = null), capture)),
    on(window, 'mousedown', press, capture),
    on(window, 'pointerup', release, capture),
    ...(['mouseup', 'click', 'dblclick'] as const).map((type) =>
      on(window, type, (event) => stray && event.detail > 1 && swallow(event), capture),
    ),
    // A click outside a dialog may close it.
    on(window, 'cancel', (event) => stray && swallow(event), capture),
  ];
}

/** Shortcuts are not judged here: each says whether it `repeats`. */
function guardKeys(): () => void {
  let pressedIn: EventTarget | null = null;

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!event.repeat) return void (pressedIn = target);
    const confirms = key === 'Escape' || (key === 'Enter' && !(target instanceof HTMLTextAreaElement));
    const travels = /^(Arrow|Page|Tab)/.test(key) || event.ctrlKey || event.metaKey;
    if (confirms || (target !== pressedIn && !travels)) swallow(event);
  }

  return on(window, 'keydown', press, { capture: true });
}

/**
 * Makes a double click, or a key that is held down, act once, until the function that it returns is called. Text, fields
 * and cells keep their double click. Put `data-repeats` on or around a button that is meant to be clicked in a quick run.
 */
export function guardAgainstRepeats(): () => void {
  const stops = [...guardClicks(), guardKeys()];
  return () => stops.forEach((stop) => stop());
}
