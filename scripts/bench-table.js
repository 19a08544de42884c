const amount = (figure, unit) => `${figure.toLocaleString('en-GB', { maximumSignificantDigits: 3 })} ${unit}`;

function judge({ figure, unit, target }) {
  if (!target) return ['', ''];
  const [words, limit, met] =
    'atMost' in target
      ? ['at most', target.atMost, figure <= target.atMost]
      : ['at least', target.atLeast, figure >= target.atLeast];
  return [`${words} ${amount(limit, unit)}`, met ? 'met' : 'MISSED'];
}

/** A Markdown table, lined up so that it reads in a terminal too. */
export function benchTable(measurements) {
  const heading = ['work', 'figure', 'target', 'result'];
  const rows = measurements.map((it) => [it.work, amount(it.figure, it.unit), ...judge(it)]);
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
