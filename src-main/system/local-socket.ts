import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { callThrough, type Call, type Send } from '#shared/app/api/client';
import { answerThrough, type Handler } from './node-http';

/** How to reach a running app. Node cannot restrict a Windows pipe to one user, so there is a key as well. */
export interface SocketAddress {
  path: string;
  key: string;
}

export interface LocalSocket {
  address: SocketAddress;
  /** Requests wait until this is called. */
  answerWith(handler: Handler): void;
  close(): Promise<void>;
}

const PING = '/ping';

/** macOS allows a socket's path only 104 bytes, which a deep temporary folder can use up. */
const shortTemporaryFolder = (): string => (Buffer.byteLength(tmpdir()) < 75 ? tmpdir() : '/tmp');

/** Listens for the command line and for second launches, in a folder that only this user can enter. */
export async function serveLocally(): Promise<LocalSocket> {
  const folder =
    process.platform === 'win32' ? null : await mkdtemp(join(shortTemporaryFolder(), 'sandtable-'));
  const path = folder ? join(folder, 'socket') : `\\\\.\\pipe\\sandtable-${randomUUID()}`;
  const key = randomUUID();
  let answerWith!: (handler: Handler) => void;
  const handler = new Promise<Handler>((resolve) => (answerWith = resolve));
  const server = createServer(async (incoming, outgoing) => {
    if (incoming.headers.authorization !== `Bearer ${key}`) outgoing.writeHead(403).end();
    else if (incoming.url === PING) outgoing.end();
    else await answerThrough(await handler, 'http://sandtable', incoming, outgoing);
  });
  await once(server.listen(path), 'listening');
  return {
    address: { path, key },
    answerWith,
    async close() {
      server.close();
      server.closeAllConnections();
      if (folder) await rm(folder, { recursive: true, force: true });
    },
  };
}

/** A way to call the app at this address, or null if none answers there within a second. */
export async function reach(address: SocketAddress): Promise<Call | null> {
  const send = sendTo(address);
  const response = await send(PING, { signal: AbortSignal.timeout(1000) }).catch(() => null);
  return response?.ok ? callThrough(send) : null;
}

function sendTo({ path: socketPath, key }: SocketAddress): Send {
  return async (path, { method, body, signal }) => {
    const headers = { authorization: `Bearer ${key}` };
    const incoming = await new Promise<IncomingMessage>((resolve, reject) => {
      request({ socketPath, path, method, headers, signal: signal ?? undefined, agent: false }, resolve)
        .on('error', reject)
        .end(body instanceof ArrayBuffer ? Buffer.from(body) : body);
    });
    return new Response(await buffer(incoming), {
      status: incoming.statusCode,
      headers: incoming.headers as Record<string, string>,
    });
  };
}
