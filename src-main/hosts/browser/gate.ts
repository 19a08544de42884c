import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

/** What a window needs in order to reach the host. */
export interface Door {
  port: number;
  token: string;
}

export const newToken = (): string => randomBytes(32).toString('base64url');

function sameSecret(given: string | null | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function cookieIn(header: string | undefined, name: string): string | undefined {
  const pair = header?.split(/;\s*/).find((it) => it.startsWith(`${name}=`));
  return pair?.slice(name.length + 1);
}

/**
 * Says whether a request is from one of the app's own windows, and refuses it if not. Any program on this computer
 * can reach the port, and any web page can make a browser send to it. The token comes in the first address, and in a
 * cookie from then on.
 */
export function admit(
  { port, token }: Door,
  { headers, url }: IncomingMessage,
  outgoing: ServerResponse,
): boolean {
  function refuse(why: string): false {
    outgoing.writeHead(403, { 'content-type': 'text/plain', connection: 'close' });
    outgoing.end(`${why} Open the address that Sandtable printed, or start it again.\n`);
    return false;
  }

  const host = `127.0.0.1:${port}`;
  if (headers.host !== host) return refuse('This request was addressed to another host.');
  // A page on another port is of the same site, so it is sent our cookie, and its images and scripts name no origin.
  if ((headers.origin && headers.origin !== `http://${host}`) || headers['sec-fetch-site'] === 'same-site') {
    return refuse('This request came from another origin.');
  }

  // Cookies are shared between ports, and two libraries may be open at once.
  const cookie = `sandtable-${port}`;
  if (sameSecret(new URLSearchParams(url?.split('?')[1]).get('token'), token)) {
    outgoing.setHeader('set-cookie', `${cookie}=${token}; Path=/; HttpOnly; SameSite=Strict`);
  } else if (!sameSecret(cookieIn(headers.cookie, cookie), token)) {
    return refuse("This request lacks Sandtable's token.");
  }
  outgoing.setHeader('referrer-policy', 'same-origin');
  return true;
}
