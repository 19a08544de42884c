import type { Send } from '#shared/api/client';
import { NEWS_PATH, type News } from '#shared/api/news';

interface Listener {
  /** The next piece of news waits until this is done. If it throws, the connection is made afresh. */
  hear(news: News): void | Promise<void>;
  lost(error: unknown): void;
}

export interface Connection {
  reconnect(): void;
  close(): void;
}

const RETRY_MS = 500;

/** Listens to main's news until closed, connecting again whenever the stream breaks. */
export function connect(send: Send, listener: Listener): Connection {
  let attempt = new AbortController();
  let closed = false;

  async function keepListening(): Promise<void> {
    while (!closed) {
      attempt = new AbortController();
      try {
        for await (const news of readNews(send, attempt.signal)) await listener.hear(news);
        throw new Error('Sandtable has closed.');
      } catch (error) {
        attempt.abort();
        if (closed) return;
        listener.lost(error);
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  void keepListening();
  return {
    reconnect: () => attempt.abort(),
    close() {
      closed = true;
      attempt.abort();
    },
  };
}

async function* readNews(send: Send, signal: AbortSignal): AsyncGenerator<News> {
  const response = await send(NEWS_PATH, { signal });
  if (!response.ok || !response.body) throw new Error(`Sandtable answered with status ${response.status}.`);
  const reader = response.body.pipeThrough(new TextDecoderStream(), { signal }).getReader();
  let partial = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    for (const line of lines) yield JSON.parse(line) as News;
  }
}
