import { inWordOrder, LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_LETTER } from '#shared/base/word-order';

function mend(node: Node): void {
  if (!RIGHT_TO_LEFT_LETTER.test(node.textContent ?? '')) return;
  const parent = node.parentElement;
  if (node.nodeType !== Node.TEXT_NODE) return node.childNodes.forEach(mend);
  if (!parent || parent.matches('textarea, :dir(rtl)')) return;
  const ordered = inWordOrder(node.nodeValue!);
  const standsAlone = parent.matches('bdi, [dir]') && parent.textContent + LEFT_TO_RIGHT_MARK === ordered;
  if (ordered !== node.nodeValue && !standsAlone) node.nodeValue = ordered;
}

/**
 * Keeps all the text under `root` in word order. Names reach the page inside sentences made all over `shared/`, which
 * also go to the command line, so the marks are added where they are shown. Put `dir="auto"` on what is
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
