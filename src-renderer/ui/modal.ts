/** Attachment: shows a dialog with the focus on its first field or main button, and gives the focus back after. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  const first =
    dialog.querySelector<HTMLElement>('[data-autofocus]') ??
    dialog.querySelector<HTMLElement>('input:not([hidden], [type=radio]), input:checked, select, textarea') ??
    dialog.querySelector<HTMLElement>('[type=submit]:enabled') ??
    dialog.querySelector<HTMLElement>('.close button');
  first?.focus();
  return () => {
    // What opened it may since have been drawn afresh, as a prompt is when a roll goes into the log.
    const next = document.querySelector('[data-awaits-focus]') ?? opener;
    next?.removeAttribute('data-awaits-focus');
    if (next instanceof HTMLElement && document.activeElement === document.body) next.focus();
  };
}

const POLL_MS = 50;

/**
 * Waits until no dialog is open, or `signal` aborts. It polls, since a dialog that is unmounted sends no `close`, and
 * one that gives way to another at once should not count.
 */
export async function dialogsClosed(signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted && document.querySelector(':modal'))
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
