import type { Page } from '@playwright/test';
import { IS_RELEASE, sampled } from '../unit/support/release';
import { PLANTED } from '../unit/support/stocked/names';
import { printOf } from './pages/print';
import { accessibilityFaults } from './support/accessibility';
import { expect } from './support/app';
import { squeezed } from './support/pdf';
import { keyboardFaults } from './sweep/keyboard';
import { layoutFaults } from './sweep/layout';
import { PLACES } from './sweep/places';
import { test } from './sweep/stocked';
import { textFaults } from './sweep/text';
import { goTo, painted, settled } from './sweep/visit';

/** A folder for a picture of each place at each size, to look through. */
const PICTURES = process.env.SWEEP_PICTURES;

/** The usual size is last, for the checks that follow. */
const SIZES = [
  { name: '200% zoom', width: 640, height: 360, text: 1 },
  { name: 'the largest text', width: 1280, height: 720, text: 1.25 },
  { name: '1280 by 720', width: 1280, height: 720, text: 1 },
];

/** Every place has axe and is measured at the usual size. Outside a release, places take turns at the other checks. */
const IN_TURN = ['sizes', 'keyboard', 'dark theme'];

async function faultsAt(page: Page, place: string, turn: number): Promise<string[]> {
  const has = (check: string) => IS_RELEASE || !!PICTURES || IN_TURN[turn % IN_TURN.length] === check;
  const faults = [];
  for (const { name, text, ...size } of has('sizes') ? SIZES : SIZES.slice(-1)) {
    await page.setViewportSize(size);
    await page.evaluate((text) => document.documentElement.style.setProperty('--text-size', `${text}`), text);
    await painted(page);
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name}/${place}.png` });
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `at ${name}, ${fault}`));
  }
  faults.push(...(await page.evaluate(textFaults, PLANTED)));
  faults.push(...(await accessibilityFaults(page, undefined, has('dark theme') ? undefined : ['light'])));
  if (has('keyboard')) faults.push(...(await keyboardFaults(page)));
  return faults.map((fault) => `${place}: ${fault}`);
}

for (const [group, placesIn] of Object.entries(PLACES)) {
  test(`${group}: accessible, whole at every size, in reach of the keyboard, with names as text`, async ({
    app: { page },
    stock,
  }) => {
    test.slow();
    const faults = [];
    for (const [turn, [place, route, ...steps]] of placesIn(stock).entries()) {
      await test.step(place, async () => {
        await goTo(page, route);
        await settled(page);
        for (const step of steps) await step(page);
        if (steps.length > 0) await settled(page);
        faults.push(...(await faultsAt(page, place, turn)));
      });
    }
    expect(faults).toEqual([]);
  });
}

test('names stay text on every printed page', async ({
  app: { page },
  stock: { armies, roster, games, events },
}) => {
  test.slow();
  const subjects = {
    [`army=${armies['para-bellum'][0]}`]: ['cards', 'roster', 'packing'],
    [`army=${roster}`]: ['cards', 'roster', 'phases'],
    'collection=all': ['catalogue', 'labels'],
    [`game=${games.finished}`]: ['report'],
    [`event=${events.knockout}`]: ['bracket'],
    [`event=${events.swiss}`]: ['pairings', 'standings'],
  };
  const print = printOf(page);
  const faults = [];
  for (const [subject, printables] of Object.entries(subjects)) {
    for (const what of printables) {
      await goTo(page, `print?${subject}&what=${what}`);
      await expect(print.status).toContainText(/\d (page|sheet)/);
      await expect(print.pages).toContainText(`<${PLANTED}>`);
      const found = await page.frame({ url: /print\.html/ })!.evaluate(textFaults, PLANTED);
      faults.push(...found.map((fault) => `${what}: ${fault}`));
      // The PDF is made from the same page, so one of each layout is enough.
      if (!sampled(['cards', 'report', 'bracket'], 3).includes(what) || subject.includes(roster)) continue;
      const text = squeezed((await print.savePdf()).map(({ text }) => text).join(''));
      expect(text, what).toContain(`<${PLANTED}>`);
      expect(text, what).toContain('&amp;');
    }
  }
  expect(faults).toEqual([]);
});
