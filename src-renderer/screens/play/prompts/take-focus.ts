/** Attachment: moves the focus to a new prompt, so that the next key answers it. An open dialog keeps it until it closes. */
export function takeFocus(element: HTMLElement): void {
  if (!document.querySelector(':modal, :popover-open')) element.focus();
  else element.toggleAttribute('data-awaits-focus', true);
}
