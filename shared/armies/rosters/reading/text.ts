const EMPHASIS = /(?<![\p{L}\p{N}*])\*(?=[^\s*])([^*\n]{1,1000})(?<=\S)\*(?![\p{L}\p{N}*])/gu;

/** New Recruit's `^^keyword^^` becomes capitals, and its emphasis plain. A lone star, as for a footnote, stays. */
function unmarked(text: string): string {
  if (!/[*^]/.test(text)) return text;
  return text
    .replace(/\^\^(?:([^^*\n]*)\^\^)?/g, (_, keyword = '') => keyword.toUpperCase())
    .replace(/\*\*(?=\S)([^]{1,1000}?)\*\*/g, '$1')
    .replace(EMPHASIS, '$1');
}

/** Text that keeps its line breaks, but no empty lines, for which a card has no room. */
export function tidyText(text: string): string {
  // A run of white space needs no work if it is one plain space, as nearly all are.
  const spaced = text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, (run) =>
    /[\r\n\u0085\u2028\u2029]/.test(run) ? '\n' : ' ',
  );
  return unmarked(spaced.trim());
}

/** A name is one line. Spaces inside it are its author's, and stay. */
export function tidyName(name: string): string {
  return unmarked(name.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')).trim();
}
