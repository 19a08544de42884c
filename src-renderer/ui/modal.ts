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
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
}

/** Resolves as soon as no dialog is open. A dialog goes by being unmounted, which sends no `close`. */
export function dialogsClosed(): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (document.querySelector(':modal')) return;
      observer.disconnect();
      resolve();
    }
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true, subtree: true });
    check();
  });
}
