let holders = 0;

/**
 * Dims the whole window for bed mode, until every caller has called the function that it was given. So the window
 * stays dark while one screen hands over to another.
 */
export function dimForBed(): () => void {
  const hold = (by: number): void =>
    void document.documentElement.toggleAttribute('data-bed', (holders += by) > 0);
  hold(1);
  return () => hold(-1);
}
