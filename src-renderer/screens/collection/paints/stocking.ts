import { namesOfPaints, stockPaints, takeOffRack } from '#shared/paints/rack';
import type { Stock, Swatch } from '#shared/paints/records';
import { useLibrary } from '../../../library/library';
import { useUndo } from '../../../library/undo.svelte';

/** Gives the function that says how paints stand on the rack, or with null takes them off it. */
export function useStocking(): (paints: readonly Swatch[], stock: Stock | null) => void {
  const [library, undo] = [useLibrary(), useUndo()];
  return (paints, stock) => {
    const change = stock ? stockPaints(paints, stock, library) : takeOffRack(paints, library);
    if (change.put.length === 0) return;
    if (!stock) undo.offer(change, `Moved ${namesOfPaints(paints)} to the bin.`);
    else if (paints.length > 1) undo.offer(change, `Marked ${namesOfPaints(paints)}.`);
    else void library.apply(change);
  };
}
