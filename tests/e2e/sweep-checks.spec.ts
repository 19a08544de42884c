import { expect, test } from '@playwright/test';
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
