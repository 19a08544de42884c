/** Run in the page. Lists names that became elements, and right-to-left names that drew what follows to their left. */
export function textFaults(planted: string): string[] {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const faults = new Set([...document.querySelectorAll(planted)].map((it) => `markup: ${it.textContent}`));
  function lineOf(node: Node): Element {
    let block = node.parentElement!;
    while (['inline', 'contents'].includes(getComputedStyle(block).display)) block = block.parentElement!;
    return block;
  }

  let last = null;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode() as Text);) {
    if (node.parentElement!.closest('.visually-hidden, textarea, select')) continue;
    for (const { 0: word, 1: isRightToLeft, index } of node.data.matchAll(/([א-ي]+)|[a-z\d]+/gi)) {
      if (!isRightToLeft && !last) continue;
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box] = range.getClientRects();
      const line = lineOf(node);
      if (
        box &&
        !isRightToLeft &&
        last?.line === line &&
        Math.abs(box.y - last.box.y) < 6 &&
        box.x < last.box.x - 1
      ) {
        const where = `${line.parentElement!.classList[0] ?? ''} > ${line.localName}.${line.classList[0] ?? ''}`;
        faults.add(`scrambled: ${where} ${line.textContent.trim().slice(0, 70)}`);
      }
      last = isRightToLeft && box ? { box, line } : null;
    }
  }
  return [...faults];
}
