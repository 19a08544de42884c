export type DecimalMark = '.' | ',';

const CURRENCY =
  /(?:US|AU|CA|NZ|[ACR])?\p{Sc}|(?<!\p{L})(?:GBP|EUR|USD|AUD|CAD|NZD|CHF|SEK|NOK|DKK|PLN|JPY|kr\.?|zł|euros?|pounds?|dollars?)(?!\p{L})/giu;
const GROUPED = {
  '.': /^[1-9](\d{0,2}(,\d{3})+|\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ',': /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};
const HAS_DIGIT = /\p{N}/u;
const UNITS = /^[x×] ?|^'|^\+| ?(?:[x×]|figs?\.?|figures?|models?|minis?|miniatures?|pcs\.?|pieces?|men)$/gi;

/** `1.200` and `1,200` are either a thousand and more, or one and a bit. */
export function isAmbiguousNumber(cell: string): boolean {
  return /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/.test(cell);
}

/** The decimal mark that this number alone shows, as `12,50` and `1,200,000` do. */
export function decimalShown(cell: string): DecimalMark | null {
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

/** `£12.50`, `12,50 €`, `12,-`, `50p` or `free`. */
export function readPrice(cell: string, decimal: DecimalMark | null): number | null {
  if (/^[£$€]\d{1,9}(\.\d\d)?$/.test(cell)) return Number(cell.slice(1));
  if (/^(free|gift)$/i.test(cell)) return 0;
  if (/^\d{1,2}p$/.test(cell)) return parseInt(cell) / 100;
  return readNumber(
    cell
      .replace(CURRENCY, '')
      .replace(/^'|[.,]-+\s*$/g, '')
      .trim(),
    decimal,
  );
}

export function currencyOf(cell: string): string | undefined {
  return cell.match(CURRENCY)?.[0];
}
