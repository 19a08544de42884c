/** Run in the page. Lists what runs off the side, is cut off, is squeezed to nothing or is covered for good. */
export function layoutFaults(): string[] {
  const root =
    [...document.querySelectorAll('dialog:modal, [role=dialog]:popover-open')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const say = (fault: string, at: Element) =>
    faults.add(
      `${fault}: ${at.localName}.${at.classList[0] ?? ''} ${(at.ariaLabel ?? at.textContent).trim().slice(0, 30)}`,
    );
  const CONTROLS = 'a[href], button, input, select, textarea, summary';
  // The table from above is panned, and a photo is cropped.
  const isShown = (it: Element) =>
    it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    it.getBoundingClientRect().height > 2 &&
    !it.closest('.visually-hidden, svg, [aria-hidden=true], [inert], [aria-label="The table from above"]');
  const hasText = (it: Element) =>
    [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
  const all = [...root.querySelectorAll('*')].filter(isShown);

  for (const frame of [
    document.documentElement,
    ...root.querySelectorAll('main, dialog .body, section[aria-label=Table]'),
  ])
    if (frame.scrollWidth > frame.clientWidth + 1) {
      const edge = frame.getBoundingClientRect().right + 1;
      const isOver = (it: Element) => it.getBoundingClientRect().right > edge;
      say('runs off the side', all.find((it) => frame.contains(it) && isOver(it)) ?? frame);
    }

  function isCutOff(element: Element, [start, end, overflow]: string[]): boolean {
    const box = element.getBoundingClientRect();
    for (let around = element.parentElement; around; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style[overflow] === 'visible') continue;
      if (!['hidden', 'clip'].includes(style[overflow])) return false;
      if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return false;
      const frame = around.getBoundingClientRect();
      if (box[start] < frame[start] - 4 || box[end] > frame[end] + 4) return true;
    }
    return box[start] < -4 || box[end] > (end === 'right' ? innerWidth : innerHeight) + 4;
  }

  for (const element of all) {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element;
    const style = getComputedStyle(element);
    if (style.overflowY === 'auto' && clientHeight < 56 && scrollHeight > clientHeight + 40)
      say('too low to scroll in', element);
    if (style.textOverflow === 'ellipsis' && clientWidth < 24 && scrollWidth > clientWidth + 24)
      if (element.localName !== 'p') say('squeezed to nothing', element);
    if (!hasText(element) && !element.matches(CONTROLS)) continue;
    if (
      isCutOff(element, ['left', 'right', 'overflowX']) ||
      isCutOff(element, ['top', 'bottom', 'overflowY'])
    )
      say('cut off', element);
  }

  const scrolled = [root, ...all].map((it) => [it, it.scrollLeft, it.scrollTop] as const);
  function isInReach(control: Element, block: ScrollLogicalPosition | null): boolean {
    if (block) control.scrollIntoView({ block, inline: block, behavior: 'instant' });
    return [...control.getClientRects()].some(({ x, y, width, height }) => {
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top) || !!top?.closest('label')?.contains(control);
    });
  }
  for (const control of all.filter((it) => it.matches(CONTROLS) && !it.matches(':disabled')))
    if (!([null, 'center', 'end', 'start'] as const).some((block) => isInReach(control, block)))
      say('covered', control);
  for (const [element, left, top] of scrolled)
    if (element.scrollLeft !== left || element.scrollTop !== top) element.scrollTo(left, top);
  return [...faults];
}
