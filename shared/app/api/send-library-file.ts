import type { Call } from './client';

const PIECE_BYTES = 8 * 2 ** 20;

/** Sends a `.sandtable` file in pieces, so that neither side holds it whole. */
export async function sendLibraryFile(
  call: Call,
  id: string,
  file: Blob,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(fraction: number): void } = {},
): Promise<void> {
  let offset = 0;
  do {
    onProgress?.(offset / (file.size || 1));
    const piece = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer();
    await call('restore/send', { id, offset }, { file: piece, signal });
    offset += PIECE_BYTES;
  } while (offset < file.size);
}
