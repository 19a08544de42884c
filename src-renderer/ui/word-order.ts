const RIGHT_TO_LEFT = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc`;
const LETTER = new RegExp(`[${RIGHT_TO_LEFT}]`);
/** Right-to-left words, with the spaces and stops between them. */
const PASSAGE = new RegExp(`[${RIGHT_TO_LEFT}]+(?:[^\\p{L}\\p{N}·\u200e]+[${RIGHT_TO_LEFT}]+)*\u200e?`, 'gu');
const LEFT_TO_RIGHT_MARK = '\u200e';

/** Ends each right-to-left passage with an invisible mark. Without it, "NAME 3 wins" is drawn as "3 NAME wins". */
export function inWordOrder(text: string): string {
  return text.replace(PASSAGE, (passage) =>
    passage.endsWith(LEFT_TO_RIGHT_MARK) ? passage : passage + LEFT_TO_RIGHT_MARK,
  );
}

function mend(node: Node): void {
  if (!LETTER.test(node.textContent ?? '')) return;
  const parent = node.parentElement;
  if (node.nodeType !== Node.TEXT_NODE) return node.childNodes.forEach(mend);
  if (!parent || parent.matches('textarea, :dir(rtl)')) return;
  const ordered = inWordOrder(node.nodeValue!);
  const standsAlone = parent.matches('bdi, [dir]') && parent.textContent + LEFT_TO_RIGHT_MARK === ordered;
  if (ordered !== node.nodeValue && !standsAlone) node.nodeValue = ordered;
}

/**
 * Keeps all the text under `root` in word order. Names reach the page inside sentences made all over `shared/`, which
 * also go to files and the command line, so the marks are added here and only for display. Put `dir="auto"` on what is
 * wholly the user's, so that it reads from the right, and never on a sentence of ours that may begin with a name.
 */
export function keepWordOrder(root: Node): void {
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === 'characterData') mend(target);
      else addedNodes.forEach(mend);
    }
  }).observe(root, { subtree: true, childList: true, characterData: true });
}
