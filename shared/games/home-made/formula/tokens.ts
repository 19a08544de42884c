/** Where in a formula something is, from its first character to just after its last. */
export interface Span {
  from: number;
  to: number;
}

export interface Token extends Span {
  type: 'number' | 'name' | 'symbol' | 'stray' | 'end';
  /** A name's key, or a symbol as the parser knows it. */
  text: string;
}

const WORD = String.raw`(?!(?:and|or|not)(?![\p{L}\p{N}_]))\p{L}[\p{L}\p{M}\p{N}_]*(?:['’]s)?`;
const TOKEN = new RegExp(
  [
    String.raw`(?<number>\d+(?:\.\d+)?|\.\d+)`,
    // A name may be several words. One with anything else in it goes in square brackets.
    String.raw`(?<name>${WORD}(?:(?: +|\.)${WORD})*|\[[^[\]]*\])`,
    String.raw`(?<symbol>and|or|not|[<>!=]=|<>|[-+*/(),<>=×÷−–≤≥≠])`,
    String.raw`\S`,
  ].join('|'),
  'giu',
);

const SPELLINGS: Record<string, string> = {
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '≤': '<=',
  '≥': '>=',
  '≠': '<>',
  '!=': '<>',
  '==': '=',
};

/** A name as it is compared: `Target's  Toughness` and `target.toughness` are both `target toughness`. */
export function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

export function tokensOf(formula: string): Token[] {
  const tokens = [...formula.matchAll(TOKEN)].map(({ 0: text, index: from, groups = {} }): Token => {
    const span = { from, to: from + text.length };
    if (groups.name) return { ...span, type: 'name', text: keyOf(text) };
    if (groups.symbol) return { ...span, type: 'symbol', text: SPELLINGS[text] ?? text.toLowerCase() };
    return { ...span, type: groups.number ? 'number' : 'stray', text };
  });
  return [...tokens, { type: 'end', text: '', from: formula.length, to: formula.length }];
}

/** A name as a formula must write it. */
export function written(name: string): string {
  const tokens = tokensOf(name);
  return tokens.length === 2 && tokens[0]!.type === 'name'
    ? name.trim()
    : `[${name.replace(/[[\]]/g, ' ').trim()}]`;
}
