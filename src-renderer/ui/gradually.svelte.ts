const ROWS_A_FRAME = 12;

/** The start of a list, and more of it at each frame. Hundreds of rows drawn at once would hold the window. */
export function gradually<Row>(list: () => readonly Row[]): { readonly rows: readonly Row[] } {
  let count = $state(ROWS_A_FRAME);
  const rows = $derived(list().slice(0, count));
  $effect(() => {
    if (count >= list().length) return;
    const frame = requestAnimationFrame(() => (count += ROWS_A_FRAME));
    return () => cancelAnimationFrame(frame);
  });
  return {
    get rows() {
      return rows;
    },
  };
}
