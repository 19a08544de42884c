import { indexAfterKey } from '../roving';

/**
 * Attachment: makes all the links of a chart one stop for Tab, with the arrow keys moving among them. Up and down
 * keep to a column where the chart is a table. Links that are hidden from readers are for the pointer alone.
 */
export function arrowsAmongLinks(chart: HTMLElement): () => void {
  const linksIn = (part: Element): HTMLElement[] => [
    ...part.querySelectorAll<HTMLElement>('a[href]:not([aria-hidden])'),
  ];

  function settle(): void {
    const links = linksIn(chart);
    const current = links.find((link) => link === document.activeElement) ?? links[0];
    for (const link of links) link.tabIndex = link === current ? 0 : -1;
  }

  function move(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = event.target as HTMLElement;
    const down = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    const columnOf = (link: Element): number | undefined =>
      link.closest<HTMLTableCellElement>('td, th')?.cellIndex;
    const links = linksIn(chart).filter((link) => !down || columnOf(link) === columnOf(from));
    const to = indexAfterKey(event.key, links.indexOf(from), links.length, down ? 'down' : 'across');
    if (to === null) return;
    event.preventDefault();
    links[to]!.focus();
  }

  const observer = new MutationObserver(settle);
  observer.observe(chart, { subtree: true, childList: true, attributeFilter: ['href'] });
  chart.addEventListener('keydown', move);
  chart.addEventListener('focusin', settle);
  settle();
  return () => {
    observer.disconnect();
    chart.removeEventListener('keydown', move);
    chart.removeEventListener('focusin', settle);
  };
}
