/**
 * Shows each `data-top` that has every word typed, and opens the `data-find`s in it that have them. A `data-top` that
 * is no `data-find` itself is only a heading, and shows no more than those. A unit opens if it is named or is the only one,
 * since many open units would bury the rule that was wanted. Clearing the box folds all as it was.
 */
export const SEARCH_SCRIPT = String.raw`
const all = (within, selector) => [...within.querySelectorAll(selector)];
const plain = (text) => text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '').replace(/[-\s]+/g, ' ').toLowerCase();
const texts = new Map(all(document, '[data-find]').map((part) => [part, plain(part.textContent)]));
const box = document.querySelector('input');
let opened;
box.hidden = false;
box.addEventListener('input', () => {
  const words = plain(box.value).split(' ').filter(Boolean);
  const has = (part) => words.every((word) => texts.get(part).includes(word));
  const isNamed = (unit) => words.every((word) => plain(unit.querySelector('h3').textContent).includes(word));
  const units = all(document, '[data-top][data-find]').filter(has);
  opened = opened || new Set(all(document, 'details[open]'));
  for (const top of all(document, '[data-top]')) {
    const rules = all(top, '[data-find]');
    const isUnit = texts.has(top);
    top.hidden = isUnit ? !has(top) : !rules.some(has);
    top.open = words.length === 0 ? opened.has(top) : !isUnit || units.length === 1 || isNamed(top);
    for (const rule of rules) {
      rule.hidden = !isUnit && !has(rule);
      rule.open = opened.has(rule) || (words.length > 0 && has(rule));
    }
  }
  for (const section of all(document, 'section')) section.hidden = all(section, '[data-top]').every((top) => top.hidden);
  const none = all(document, 'section').every((section) => section.hidden);
  document.querySelector('[role=status]').textContent = none ? 'Nothing in this army has those words.' : '';
  if (words.length === 0) opened = undefined;
  else scrollTo(0, 0);
});
`;
