import type { Send } from '#shared/app/api/client';
import { NEWS_PATH, type News } from '#shared/app/api/news';
import type { LibraryRecord } from '#shared/records/records';
import { unpack } from './pieces';

/** Hands over each line of news as it comes, and settles when there will be no more. */
export type Listen = (take: (line: string) => void, signal: AbortSignal) => Promise<void>;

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
export function connect(listen: Listen, listener: Listener): Connection {
  let attempt = new AbortController();
  let closed = false;

  /** Gives the reason that it ended, once all that came has been heard. */
  async function listenOnce(): Promise<unknown> {
    const current = (attempt = new AbortController());
    const { signal } = current;
    const end = (why: unknown): void => current.abort(why);
    let heard = Promise.resolve();
    const ahead: string[] = [];
    async function hear(line: string, lists: string[]): Promise<void> {
      const news = JSON.parse(line) as News;
      if (news.type === 'change' && lists.length > 0) news.change.put = await unpack<LibraryRecord>(lists);
      if (!signal.aborted) await listener.hear(news);
    }
    const take = (line: string): void => {
      if (line.startsWith('[')) return void ahead.push(line);
      const lists = ahead.splice(0);
      heard = heard.then(() => hear(line, lists)).catch(end);
    };
    await listen(take, signal).catch(end);
    await heard;
    end(new Error('Sandtable has closed.'));
    return signal.reason;
  }

  async function keepListening(): Promise<void> {
    while (!closed) {
      const why = await listenOnce();
      if (closed) return;
      listener.lost(why);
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

/** Listens on a stream of this window's own. */
export function listenThrough(send: Send): Listen {
  return async (take, signal) => {
    const response = await send(NEWS_PATH, { signal });
    if (!response.ok || !response.body) throw new Error(`Sandtable answered with status ${response.status}.`);
    const reader = response.body.pipeThrough(new TextDecoderStream(), { signal }).getReader();
    let partial = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop()!;
      for (const line of lines) take(line);
    }
  };
}
