import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answerThrough, type Handler } from '../../system/node-http';
import { admit, type Door, newToken } from './gate';

export interface Loopback extends Door {
  /** The address of a path on the app's origin, token included. */
  address(path: string): string;
  close(): Promise<void>;
}

/** Serves a handler on 127.0.0.1: at the wanted door if its port is free, and otherwise at a new one. */
export async function serveOnLoopback(handler: Handler, wanted?: Door): Promise<Loopback> {
  const server = createServer();
  const listen = (port: number): Promise<unknown> => once(server.listen(port, '127.0.0.1'), 'listening');
  // Whatever has taken the old port may have been sent the old token.
  const kept = wanted && (await listen(wanted.port).catch(() => false)) ? wanted : undefined;
  if (!kept) await listen(0);
  const door = kept ?? { port: (server.address() as AddressInfo).port, token: newToken() };
  const origin = `http://127.0.0.1:${door.port}`;

  server.on('request', (incoming, outgoing) => {
    if (admit(door, incoming, outgoing)) void answerThrough(handler, origin, incoming, outgoing);
  });
  return {
    ...door,
    address(path) {
      const url = new URL(origin + path);
      url.searchParams.set('token', door.token);
      return url.href;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
