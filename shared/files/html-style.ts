/**
 * The app's colours, by the names of its design tokens. They are written out for each scheme, and its faces give way
 * to the reader's own, since the page may be opened on an old phone and should stay small.
 */
export const PAGE_STYLE = `
:root {
  --paper: #f3edde;
  --paper-raised: #fcf9f0;
  --paper-sunk: #e9e1cd;
  --ink: #24221b;
  --ink-soft: #5b5545;
  --line: #d5cab0;
  --line-strong: #877d65;
  --accent: #2c5540;
  --accent-wash: #dfe5d0;
  --on-accent: #fcf9f0;
  --danger: #9c2c1a;
  --danger-wash: #f6dfd2;
  --caution: #70500a;
  --caution-wash: #f2e4b8;
  --cloth: #233d30;
  --on-cloth: #e9e3cf;
  --brass: #e3bd62;
  --font-heading: Alegreya, Georgia, serif;
  --font-body: 'Source Sans 3', system-ui, sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #191a16;
    --paper-raised: #23251f;
    --paper-sunk: #121310;
    --ink: #ebe4d1;
    --ink-soft: #b2ab97;
    --line: #3a3c32;
    --line-strong: #7c7c69;
    --accent: #a3c79f;
    --accent-wash: #283426;
    --on-accent: #14200f;
    --danger: #f2a08c;
    --danger-wash: #3c211b;
    --caution: #e2c175;
    --caution-wash: #372e16;
    --cloth: #0f1a14;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { -webkit-text-size-adjust: 100%; }
body {
  max-width: 60rem; margin: 0 auto; padding: 0.75rem; overflow-wrap: break-word;
  background: var(--paper); color: var(--ink); font: 1rem/1.4 var(--font-body);
}
h1, h2, h3 { margin: 1.25em 0 0.4em; font-family: var(--font-heading); line-height: 1.15; }
h1 { margin-top: 0.25em; }
p { margin: 0.4em 0; }
a { color: var(--accent); }
img, svg { max-width: 100%; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.4rem; border-bottom: 1px solid var(--line); text-align: start; }
thead th { color: var(--ink-soft); font-size: 0.8125rem; }
summary { cursor: pointer; }
input, button { font: inherit; color: inherit; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.soft { color: var(--ink-soft); }
.lines { white-space: pre-line; }
.wide { overflow-x: auto; }
`;
