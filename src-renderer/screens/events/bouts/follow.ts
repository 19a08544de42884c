/** Attachment for whatever shows the selected bout: brings it into view, with the focus if that was on its like. */
export function followSelection(element: HTMLElement): void {
  const scroller = element.closest('[data-bouts]')!;
  if (scroller.contains(document.activeElement)) element.focus({ preventScroll: true });
  const [own, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // `scrollIntoView` would move the page as well, which in a narrow window takes the bout's buttons out of sight.
  const shift = (start: number, end: number, from: number, to: number): number =>
    start < from || end > to ? (start + end - from - to) / 2 : 0;
  scroller.scrollBy(
    shift(own.left, own.right, frame.left, frame.right),
    shift(own.top, own.bottom, frame.top + own.height, frame.bottom),
  );
}
