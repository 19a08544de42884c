import { accessibilityFaults } from './support/accessibility';
import { expect, test } from './support/app';
import { keyboardFaults } from './sweep/keyboard';
import { layoutFaults } from './sweep/layout';
import { textFaults } from './sweep/text';

test('the checks of the sweep find the faults of a bad page', async ({ page }) => {
  await page.setContent(`<main>
    <p>אבג 3 wins</p><p><bdi>אבג</bdi> 4 wins</p><blink>Orc</blink>
    <div style="width: 200vw">Wide</div>
    <div style="height: 1em; overflow: hidden"><br /><br /><b>Low</b></div>
    <button style="outline: none">Plain</button><button>Ringed</button><button tabindex="-1">Skipped</button>
  </main>`);
  expect(await page.evaluate(textFaults, 'blink')).toEqual(['markup: Orc', 'scrambled:  > p. אבג 3 wins']);
  expect(await page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining(['runs off the side: div. Wide', 'cut off: b. Low']),
  );
  expect(await keyboardFaults(page)).toEqual([
    'no visible focus: button. Plain',
    'not reached by Tab: button. Skipped',
  ]);
});

test('axe looks in both themes, and inside frames', async ({ page }) => {
  await page.setContent(`<style>@media (prefers-color-scheme: dark) { p { color: #ddd } }</style>
    <p>Faint in the dark</p><iframe title="Pages" srcdoc="<button></button>"></iframe>`);
  const faults = (await accessibilityFaults(page)).map((fault) => fault.split(':')[0]);
  expect(faults).toContain('color-contrast at p, in the dark theme');
  expect(faults).toContain('button-name at iframe button, in the light theme');
  expect(faults).not.toContain('color-contrast at p, in the light theme');
});

test('the round by Tab stays in the page, and leaves it as it was', async ({ page }) => {
  const buttons = '<button>First</button><button>Second</button><button>Last</button>';
  for (const html of [buttons, `<button>Behind</button><dialog>${buttons}</dialog>`]) {
    await page.setContent(html);
    const outside = await page.evaluateHandle(() => {
      document.querySelector('dialog')?.showModal();
      const outside = { times: 0 };
      for (const button of document.querySelectorAll('button'))
        button.onblur = ({ relatedTarget }) => relatedTarget || outside.times++;
      return outside;
    });
    await page.getByText('Second').focus();
    const before = await page.content();
    expect(await keyboardFaults(page)).toEqual([]);
    expect(await outside.jsonValue()).toEqual({ times: 0 });
    expect(await page.content()).toBe(before);
  }
});

test('the round by Tab finds a control that keeps the focus', async ({ page }) => {
  await page.setContent('<button onkeydown="return false">Trap</button><button>Beyond</button>');
  expect(await keyboardFaults(page)).toEqual(['Tab never comes round']);
});

test('the round by Tab ends on a page with one control', async ({ page }) => {
  await page.setContent('<button>Close</button>');
  expect(await keyboardFaults(page)).toEqual([]);
});
