import { region, usersLocale } from '#shared/base/locale';
import { CURRENCY, hasPrices } from '#shared/collection/show';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { WEEK_START } from '#shared/records/regional';
import type { Library } from '../../library/library';

const ON_LETTER = 'US CA MX PH CL CO CR GT PA PR SV VE';
const SIGNS = {
  '£': 'GB',
  $: 'US CA AU NZ MX SG AR CL CO',
  '€': 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK',
  kr: 'SE NO DK IS',
  CHF: 'CH LI',
  zł: 'PL',
  Kč: 'CZ',
  Ft: 'HU',
  '¥': 'JP CN',
  R$: 'BR',
  '₹': 'IN',
};

/**
 * Gives a new library the paper, currency and week of the user's country, where they have not chosen. They are stored,
 * so that an older library stays as it was, and prices keep their sign on another computer.
 */
export function adoptRegion(library: Library): void {
  const isAmong = (countries: string): boolean => countries.split(' ').includes(region());
  const isOpen = ({ id }: { id: string }): boolean => !library.get('setting', `setting-${id}`);
  const sign = Object.entries(SIGNS).find(([, countries]) => isAmong(countries))?.[0];
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(usersLocale());
  const firstDay = locale.getWeekInfo?.().firstDay ?? WEEK_START.initial;
  if (isAmong(ON_LETTER) && isOpen(PRINT_SETTINGS))
    library.remember(PRINT_SETTINGS, { ...PRINT_SETTINGS.initial, paper: 'letter' });
  if (sign && isOpen(CURRENCY) && !hasPrices(library)) library.remember(CURRENCY, sign);
  if (firstDay !== WEEK_START.initial && isOpen(WEEK_START)) library.remember(WEEK_START, firstDay);
}
