/** The totals from `from` to `to`, either of which may be infinite. */
export interface Span {
  from: number;
  to: number;
}

const NUMBER = String.raw`[-−–]?\d{1,4}`;
const MORE = String.raw`\+|\s*(?:or|and|&)\s+(?:more|higher|over|above|up|greater|better)\b`;
const LESS = String.raw`[-−–](?=$|[\s:|)]\s*[^\s\d]|\s*$)|\s*(?:or|and|&)\s+(?:less|lower|under|below|fewer)\b`;
const SPAN = [
  String.raw`(?<below><=?|≤|up\s+to|under|below|less\s+than)\s*(?<top>${NUMBER})`,
  String.raw`(?<above>>=?|≥|over|above|more\s+than)\s*(?<bottom>${NUMBER})`,
  String.raw`(?<from>${NUMBER})(?:\s*(?:[-‐‑−–—~]{1,2}|\.{2,3}|to\b)\s*(?<to>${NUMBER})(?![\dd]\d|\d)|(?<more>${MORE})|(?<less>${LESS}))?`,
].join('|');
const NEXT_SPAN = new RegExp(String.raw`(?:${SPAN})(?![\p{L}\d"″'%])`, 'iuy');
const BETWEEN = /\s*(?:[,/&]|,?\s*(?:or|and)\b)\s*/iy;

const numberOf = (text: string): number => Number(text.replace(/^[−–]/, '-'));

/** `00` is the hundred of percentile dice, unless a span begins with it. */
const topOf = (text: string): number => (text === '00' ? 100 : numberOf(text));

function spanOf({ below, top, above, bottom, from, to, more, less }: Record<string, string>): Span {
  if (below) return { from: -Infinity, to: topOf(top!) - Number(!/=|≤|up/i.test(below)) };
  if (above) return { from: numberOf(bottom!) + Number(!/=|≥/.test(above)), to: Infinity };
  if (more) return { from: topOf(from!), to: Infinity };
  if (less) return { from: -Infinity, to: topOf(from!) };
  if (!to) return { from: topOf(from!), to: topOf(from!) };
  // A ten-sided die shows its ten as 0.
  const ends = [numberOf(from!), to === '0' && numberOf(from!) > 1 ? 10 : topOf(to)];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

/** The rolls that a line begins with, such as `1-3`, `6+` or `2, 12`, and where they end. */
export function leadingRolls(line: string): { spans: Span[]; end: number } {
  const spans: Span[] = [];
  let [at, end] = [0, 0];
  for (;;) {
    NEXT_SPAN.lastIndex = at;
    const found = NEXT_SPAN.exec(line);
    if (!found) return { spans, end };
    spans.push(spanOf(found.groups!));
    BETWEEN.lastIndex = end = NEXT_SPAN.lastIndex;
    if (!BETWEEN.test(line)) return { spans, end };
    at = BETWEEN.lastIndex;
  }
}

/** Null unless the whole text is rolls. */
export function readRolls(text: string): Span[] | null {
  const typed = text
    .normalize('NFKC')
    .trim()
    .replace(/[.:)]$/, '');
  const { spans, end } = leadingRolls(typed);
  return spans.length > 0 && end === typed.length ? spans : null;
}

export function covers(spans: readonly Span[], total: number): boolean {
  return spans.some(({ from, to }) => from <= total && total <= to);
}

/** Some of the totals that dice can give, with neighbours run together: `2–4, 9`. Both lists ascend. */
export function totalsInWords(totals: readonly number[], possible: readonly number[]): string[] {
  const wanted = new Set(totals);
  const runs: number[][] = [];
  possible.forEach((total, at) => {
    if (!wanted.has(total)) return;
    if (wanted.has(possible[at - 1]!)) runs.at(-1)![1] = total;
    else runs.push([total]);
  });
  return runs.map((run) => run.join(run[0]! < 0 ? ' to ' : '–'));
}
