/** Where an arrow key, Home or End leads in a list that wraps round; null for any other key. */
export function indexAfterKey(
  key: string,
  index: number,
  length: number,
  direction: 'across' | 'down' = 'down',
): number | null {
  const [previous, next] = direction === 'down' ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
  if (length === 0) return null;
  if (key === next) return (index + 1) % length;
  if (key === previous) return (Math.max(index, 0) + length - 1) % length;
  if (key === 'Home') return 0;
  return key === 'End' ? length - 1 : null;
}
