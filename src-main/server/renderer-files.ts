import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Nothing comes from outside the app, and no script is inline. Styles may be, since charts and menus set them. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self' blob:",
  "frame-src 'self'",
  "frame-ancestors 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** No part starts with a dot or holds an escape, so a path that matches stays inside the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** Whether a path is of the app's page or of what that loads, which need no library. */
export const isLaunchFile = (pathname: string): boolean =>
  pathname === '/' || pathname.startsWith('/assets/');

/** A file of the built renderer. */
export async function rendererFile(folder: string, pathname: string): Promise<Response> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const bytes = PLAIN_PATH.test(path) ? await readFile(join(folder, path)).catch(() => null) : null;
  if (!bytes) return new Response('Not found', { status: 404 });
  return new Response(bytes, {
    headers: {
      'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      // An asset's name holds its hash.
      'cache-control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store',
    },
  });
}
