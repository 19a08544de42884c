import { loadPaintList, type PaintList } from '#shared/paints/list';

let loaded = $state.raw<PaintList>();

function receive(list: PaintList): void {
  loaded = list;
  // The first search indexes the list, which the first letter should not wait for.
  requestIdleCallback(() => list.search(''));
}

/** The list of paints, once it has come. Reading it is what sends for it. */
export function paintList(): PaintList | undefined {
  if (!loaded) void loadPaintList().then(receive);
  return loaded;
}
