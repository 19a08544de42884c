import { piecesOf } from '#shared/base/pieces';

// Copying 50,000 records at once, to or from a worker or main, would hold the window for a quarter of a second.

/** A long list as the JSON of its pieces, which passes between threads in no time. */
export type Packed<Item> = string[] & { of?: Item };

/** Lets the window draw and take keys. A timer would wait for a second or more in a window that is hidden. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function mapInTurn<From, To>(items: readonly From[], work: (item: From) => To): Promise<To[]> {
  const results: To[] = [];
  for (const item of items) {
    if (items.length > 1) await breathe();
    results.push(work(item));
  }
  return results;
}

export function pack<Item>(items: readonly Item[]): Promise<Packed<Item>> {
  return mapInTurn(piecesOf(items), (piece) => JSON.stringify(piece));
}

export async function unpack<Item>(packed: Packed<Item>): Promise<Item[]> {
  return ([] as Item[]).concat(...(await mapInTurn(packed, (json) => JSON.parse(json) as Item[])));
}

/** The JSON of a value that holds a long list, written a piece at a time. */
export async function jsonAround(value: object, list: readonly unknown[]): Promise<Blob> {
  const mark = crypto.randomUUID();
  const [before, after] = JSON.stringify(value, (_, part: unknown) => (part === list ? mark : part)).split(
    `"${mark}"`,
  );
  const pieces = await mapInTurn(piecesOf(list), (piece) => new Blob([JSON.stringify(piece).slice(1, -1)]));
  return new Blob([`${before}[`, ...pieces.flatMap((piece) => [',', piece]).slice(1), `]${after}`]);
}
