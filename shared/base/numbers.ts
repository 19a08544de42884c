// Numbers as people type them, and as their sheets hold them.
import type { DecimalMark } from './locale';
import { quote } from './words';

const CURRENCY =
  /(?:US|AU|CA|NZ|[ACR])?\p{Sc}|(?<!\p{L})(?:GBP|EUR|USD|AUD|CAD|NZD|CHF|SEK|NOK|DKK|PLN|JPY|kr\.?|S?Fr\.?|zł|Kč|Ft|CZK|HUF|euros?|pounds?|dollars?)(?!\p{L})/giu;
const GROUPED = {
  '.': /^[1-9](\d{0,2}(,\d{3})+|\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ',': /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};
const HAS_DIGIT = /\p{N}/u;
const UNITS = /^[x×] ?|^'|^\+| ?(?:[x×]|figs?\.?|figures?|models?|minis?|miniatures?|pcs\.?|pieces?|men)$/gi;

/** `1.200` and `1,200` are either a thousand and more, or one and a bit. */
function isAmbiguousNumber(cell: string): boolean {
  return /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/.test(cell);
}

/** The decimal mark that this number alone shows, as `12,50` and `1,200,000` do. */
function decimalShown(cell: string): DecimalMark | null {
  if (/\d,\d{3}[,.]\d|(?<![.,]\d*)\.\d{1,2}(?![\d.,])/.test(cell)) return '.';
  return /\d\.\d{3}[,.]\d|(?<![.,]\d*),\d{1,2}(?![\d.,])/.test(cell) ? ',' : null;
}

/** A number that is not negative, or null. The mark settles only what is ambiguous; without one that is thousands. */
export function readNumber(cell: string, decimal: DecimalMark | null): number | null {
  if (/^\d{1,12}(\.\d\d?)?$/.test(cell)) return Number(cell);
  if (cell.length > 40 || !HAS_DIGIT.test(cell)) return null;
  const text = cell.normalize('NFKC').replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const asDecimal = decimal !== null && isAmbiguousNumber(text) && text.includes(decimal);
  let digits = text.replace(',', '.');
  if (!asDecimal && GROUPED['.'].test(text)) digits = text.replaceAll(',', '');
  else if (!asDecimal && GROUPED[','].test(text)) digits = text.replaceAll('.', '').replace(',', '.');
  return /^(\d+\.?\d*|\.\d+)(e[-+]\d\d?)?$/i.test(digits) && Number(digits) < 1e12 ? Number(digits) : null;
}

/** What a field takes. Without a step, it takes whole numbers. */
interface Wanted {
  max?: number;
  step?: number | 'any';
}

/**
 * The number, of either sign, that a text gives to a field, or NaN. Nobody gives a whole number three decimals, so
 * there `1.200` and `1,200` are both thousands. Elsewhere the mark settles it, and with none only a point is believed.
 */
export function readFor(
  { max = Infinity, step = 1 }: Wanted,
  text: string,
  mark: DecimalMark | null,
): number {
  const [, sign, digits = ''] = /^([-−+]?)(\d.*|[.,]\d+)$/.exec(text.normalize('NFKC').trim()) ?? [];
  let size = /^\d{1,16}$|^\d{0,12}\.\d{1,20}$/.test(digits)
    ? Number(digits)
    : (readNumber(digits, mark) ?? NaN);
  if (isAmbiguousNumber(digits)) {
    const [thousands, isDecimal] = [readNumber(digits, null) ?? NaN, digits.includes(mark ?? '.')];
    if (Number.isInteger(step) && (thousands <= max || !isDecimal)) size = thousands;
    else size = isDecimal ? thousands / 1000 : mark ? thousands : NaN;
  }
  return sign && sign !== '+' ? 0 - size : size;
}

/** A number of figures: `24`, `x8`, `1.200`, `12 figs`, `24+2`. */
export function readCount(cell: string, decimal: DecimalMark | null): number | null {
  if (/^\d{1,7}$/.test(cell)) return Number(cell);
  if (!HAS_DIGIT.test(cell)) return null;
  if (/^\d{1,6}( ?\+ ?\d{1,6}){1,9}$/.test(cell))
    return cell.split('+').reduce((sum, part) => sum + Number(part), 0);
  const bare = cell.replace(UNITS, '');
  const whole = [readNumber(bare, decimal), readNumber(bare, null)].find(Number.isInteger) ?? null;
  return whole !== null && whole < 10_000_000 ? whole : null;
}

/** `£12.50`, `12,50 €`, `12,-`, `Fr. 12.–`, `50p` or `free`. */
export function readPrice(cell: string, decimal: DecimalMark | null): number | null {
  if (/^[£$€]\d{1,9}(\.\d\d)?$/.test(cell)) return Number(cell.slice(1));
  if (/^(free|gift)$/i.test(cell)) return 0;
  if (/^\d{1,2}p$/.test(cell)) return parseInt(cell) / 100;
  return readNumber(
    cell
      .replace(CURRENCY, '')
      .replace(/^'|[.,:][-–—]+\s*$/g, '')
      .trim(),
    decimal,
  );
}

export function currencyOf(cell: string): string | undefined {
  return cell.match(CURRENCY)?.[0];
}

/** The mark that these cells show, or else the one implied; and where there is neither, a cell that this leaves in doubt. */
export function settleDecimal(
  cells: readonly string[],
  implied: DecimalMark | undefined,
): { decimal: DecimalMark | null; doubtful?: string } {
  const marked = cells.filter((cell) => /[.,]/.test(cell));
  const shown = new Set(marked.flatMap((cell) => decimalShown(cell.slice(0, 40)) ?? []));
  const decimal = shown.size === 1 ? [...shown][0]! : implied;
  return decimal ? { decimal } : { decimal: null, doubtful: marked.find(isAmbiguousNumber) };
}

export const readAsThousands = (cell: string): string =>
  `${quote(cell)} and its like are read as thousands, not as decimals.`;
