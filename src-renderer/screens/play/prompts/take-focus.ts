/** Attachment: moves the focus to a new prompt, so that the next key answers it. An open dialog keeps it. */
export function takeFocus(element: HTMLElement): void {
  if (!document.querySelector(':modal, :popover-open')) element.focus();
}
