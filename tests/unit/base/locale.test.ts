import { afterEach, expect, test } from 'vitest';
import { counted } from '#shared/base/counted';
import { showDay, showFor } from '#shared/base/locale';
import { showMoney } from '#shared/collection/show';
import { readPrice } from '#shared/files/sheets/numbers';

afterEach(() => showFor());

test('numbers and dates are shown in the reader’s way', () => {
  showFor('de-DE');
  expect([counted(1200, ['figure', 'figures']), showMoney(1200.5, '€'), showDay('2021-03-14T12:00')]).toEqual(
    ['1.200 figures', '€1.200,50', '14. März 2021'],
  );
});

test.each(['en-US', 'de-DE', 'de-CH', 'fr-FR', 'sv-SE', 'es-ES', 'en-IN', 'ar-EG', 'fa-IR', 'ja-JP'])(
  'a price that is shown in %s reads back the same',
  (locale) => {
    showFor(locale);
    const prices = [0.5, 12, 1200, 1234567.89];
    expect(prices.map((price) => readPrice(showMoney(price, '$'), null))).toEqual(prices);
  },
);
