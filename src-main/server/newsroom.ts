import { randomUUID } from 'node:crypto';
import type { News } from '#shared/app/api/news';
import { PIECE, piecesOf } from '#shared/base/pieces';

/** Sends news to every window that listens. */
export interface Newsroom {
  readonly windows: number;
  /** One window's stream. The window counts until the stream is cancelled. */
  listen(): Response;
  tell(news: News): void;
  /** Announces a file opened from the desktop, now and to each new window, until one takes it. */
  offerFile(name: string, contents: Blob): void;
  takeFile(id: string): Blob | null;
  close(): void;
}

function linesOf(news: News): object[] {
  if (news.type !== 'change' || news.change.put.length <= PIECE) return [news];
  return [...piecesOf(news.change.put), { ...news, change: { ...news.change, put: [] } }];
}

export function createNewsroom(onWindows?: (count: number) => void): Newsroom {
  const listeners = new Set<ReadableStreamDefaultController<Uint8Array>>();
  const files = new Map<string, File>();
  const encode = (line: object): Uint8Array => new TextEncoder().encode(`${JSON.stringify(line)}\n`);
  let closed = false;

  function tell(news: News): void {
    for (const line of linesOf(news).map(encode)) for (const listener of listeners) listener.enqueue(line);
  }

  return {
    get windows() {
      return listeners.size;
    },
    listen() {
      if (closed) return new Response(null, { status: 503 });
      let listener: ReadableStreamDefaultController<Uint8Array>;
      const stream = new ReadableStream<Uint8Array>({
        start(controller) {
          listener = controller;
          listeners.add(listener);
          listener.enqueue(encode({ type: 'hello' }));
          for (const [id, { name }] of files) listener.enqueue(encode({ type: 'file', id, name }));
          onWindows?.(listeners.size);
        },
        // Electron's requests have no abort signal, so this is the one sign of a closed window that both hosts give.
        cancel() {
          if (listeners.delete(listener)) onWindows?.(listeners.size);
        },
      });
      return new Response(stream, { headers: { 'content-type': 'application/x-ndjson' } });
    },
    tell,
    offerFile(name, contents) {
      const id = randomUUID();
      files.set(id, new File([contents], name));
      tell({ type: 'file', id, name });
    },
    takeFile(id) {
      const file = files.get(id) ?? null;
      files.delete(id);
      return file;
    },
    close() {
      closed = true;
      for (const listener of listeners) listener.close();
      listeners.clear();
    },
  };
}
