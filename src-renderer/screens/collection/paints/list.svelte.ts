import { loadPaintList, type PaintList } from '#shared/paints/list';

let loaded = $state.raw<PaintList>();

/** The list of paints, once it has come. Reading it is what sends for it. */
export function paintList(): PaintList | undefined {
  if (!loaded) void loadPaintList().then((list) => (loaded = list));
  return loaded;
}
