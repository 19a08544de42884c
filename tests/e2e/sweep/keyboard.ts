import type { Page } from '@playwright/test';

const MOST_STOPS = 400;

/** Controls that Tab skips, since other keys do their work. */
const BY_OTHER_KEYS = [
  // The arrows, in the number between them.
  '.stepper button',
  // The arrows, from a chart's first link.
  '[aria-label=Totals] a, [class*=fill-], .column, table a, li a',
  // A unit's letter when it is asked for, and Shift+M for its card.
  '[aria-label=Table] button, li > button[title]',
  // Space, on the paint's tile.
  '[data-paint] + label input',
].join();

/** Run in the page. Notes each stop of the focus, and whether it looked any different there. */
function watchFocus() {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const describe = (it: Element) =>
    `${it.localName}.${it.classList[0] ?? ''} ${(it.ariaLabel ?? it.textContent).trim().slice(0, 30)}`;
  const isRinged = (it: Element | null | undefined) =>
    !!it && [null, '::after', '::before'].some((part) => getComputedStyle(it, part).outlineStyle !== 'none');
  const showsFocus = (it: Element) =>
    it.localName === 'iframe' ||
    [it, it.parentElement, it.parentElement?.parentElement, it.closest('li, label')].some(isRinged) ||
    [...it.querySelectorAll('*')].some(isRinged);

  const stops = new Set<Element>();
  const faults = new Set<string>();
  let [previous, isRound]: [Element | null, boolean] = [null, false];
  function note() {
    const stop = document.activeElement!;
    if (stop === previous || stop === document.body) return;
    isRound ||= stops.has(stop);
    stops.add((previous = stop));
    if (stop !== start && !showsFocus(stop)) faults.add(`no visible focus: ${describe(stop)}`);
  }
  addEventListener('keyup', note, true);

  // Past the last control the focus would go to the browser, which hands it back in its own time: perhaps several
  // presses later, when it looks like the end of the round. So the last stop leads straight to the first.
  const [start, end] = [-1, 0].map((tabIndex) => Object.assign(document.createElement('span'), { tabIndex }));
  for (const mark of [start, end]) mark.style.position = 'fixed';
  end.onfocus = () => start.focus();
  root.prepend(start);
  root.append(end);

  // Each of these is one stop, inside which the arrows move.
  const GROUPS = '[role=grid], [role=listbox], [role=tablist], [role=toolbar], [role=menu]';
  // So are the bouts of a bracket and the like, which one component makes: Svelte gives them one class.
  const madeBy = (it: Element) => /svelte-\w+/.exec(it.className)?.[0];
  const isAlike = (a: Element, b: Element) =>
    a.localName === b.localName && !!madeBy(a) && madeBy(a) === madeBy(b);
  function isReached(control: HTMLElement): boolean {
    const group = control.closest(GROUPS);
    const isRadio = control instanceof HTMLInputElement && control.type === 'radio';
    return [...stops].some(
      (stop) =>
        stop === control ||
        group?.contains(stop) ||
        (control.tabIndex < 0 && isAlike(stop, control)) ||
        (group?.id && stop.getAttribute('aria-controls') === group.id) ||
        (isRadio && stop.getAttribute('name') === control.name),
    );
  }

  return {
    isRound: () => isRound,
    faults(byKeys: string) {
      removeEventListener('keyup', note, true);
      for (const mark of [start, end]) mark.remove();
      const controls = root.querySelectorAll(
        'a[href], button, input, select, textarea, summary, [role=button], [role=option], [role=tab]',
      );
      for (const control of controls) {
        const isLive = control.checkVisibility({ visibilityProperty: true }) && !control.matches(':disabled');
        if (isLive && !(control.tabIndex < 0 && control.matches(byKeys)) && !isReached(control))
          faults.add(`not reached by Tab: ${describe(control)}`);
      }
      return [...faults];
    },
  };
}

/** Goes once round by Tab. */
export async function keyboardFaults(page: Page): Promise<string[]> {
  const watch = await page.evaluateHandle(watchFocus);
  for (let presses = 0; !(await watch.evaluate((it) => it.isRound())); presses += 6) {
    if (presses > MOST_STOPS) return ['Tab never comes round'];
    for (let more = 0; more < 6; more++) await page.keyboard.press('Tab');
  }
  return watch.evaluate((it, byKeys) => it.faults(byKeys), BY_OTHER_KEYS);
}
