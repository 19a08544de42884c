import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveOnLoopback } from '../../../../../src-main/hosts/browser/loopback';

async function serve(wanted?) {
  const handler = vi.fn(async () => new Response('inside'));
  const server = await serveOnLoopback(handler, wanted);
  onTestFinished(server.close);
  return { ...server, handler };
}

/** `fetch` will not send a Host of our choosing. */
async function ask({ port }, path, headers = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, agent: false }).end(),
    'response',
  );
  return response.resume();
}

test('the token opens the page, and a cookie that scripts cannot read does from then on', async () => {
  const server = await serve();
  const first = await ask(server, `/?token=${server.token}`);
  expect(first.statusCode).toBe(200);
  const [cookie, ...attributes] = first.headers['set-cookie'][0].split('; ');
  expect(attributes).toEqual(['Path=/', 'HttpOnly', 'SameSite=Strict']);
  const origin = `http://127.0.0.1:${server.port}`;
  expect((await ask(server, '/api/news', { cookie: `other=1; ${cookie}`, origin })).statusCode).toBe(200);
});

test.each([
  ['no token', () => ['/']],
  ['an empty token', () => ['/?token=']],
  ['a wrong token', ({ token }) => [`/?token=${'x'.repeat(token.length)}`]],
  ['a wrong cookie', ({ port }) => ['/', { cookie: `sandtable-${port}=é` }]],
  ['another Host', ({ token, port }) => [`/?token=${token}`, { host: `example.test:${port}` }]],
  ['another Origin', ({ token }) => [`/?token=${token}`, { origin: 'http://example.test' }]],
  ['a hidden Origin', ({ token }) => [`/?token=${token}`, { origin: 'null' }]],
  [
    'a page on another port behind it',
    ({ token }) => [`/?token=${token}`, { 'sec-fetch-site': 'same-site' }],
  ],
])('a request with %s never reaches the handler', async (_, asking) => {
  const server = await serve();
  const response = await ask(server, ...asking(server));
  expect(response.statusCode).toBe(403);
  expect(response.headers['set-cookie']).toBeUndefined();
  expect(server.handler).not.toHaveBeenCalled();
});

test('when the wanted port is taken, the token changes with the port', async () => {
  const first = await serve();
  const second = await serve({ port: first.port, token: first.token });
  expect(second.port).not.toBe(first.port);
  expect((await ask(second, `/?token=${first.token}`)).statusCode).toBe(403);
  expect(await (await fetch(second.address('/print.html?job=1'))).text()).toBe('inside');
});
