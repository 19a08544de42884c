import { API, type Api } from '#shared/app/api/all';
import { FILE_HEADER } from '#shared/app/api/client';
import { NEWS_PATH } from '#shared/app/api/news';
import { LIBRARY_FILE_PATH } from '#shared/backups/api';
import type { Endpoint, Incoming, Routes } from '#shared/base/endpoint';
import { errorToResponse } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import { validate } from '#shared/base/validate';
import { PHOTOS_PATH } from '#shared/collection/photos/files';
import type { Handler } from '../system/node-http';
import { rendererFile } from './renderer-files';
import { allRoutes } from './routes/all';
import { photoResponse } from './routes/photos';
import type { Services } from './routes/route';

type Route = (input: unknown, incoming: Incoming) => unknown;

/** Answers all that a window asks: the API, the news, photos and the renderer's files. It never throws. */
export function createHandler(services: Services, rendererFolder: string): Handler {
  return handlerFor(allRoutes(services), rendererFolder, (path) => {
    if (path === NEWS_PATH) return services.news.listen();
    if (path === LIBRARY_FILE_PATH) {
      return import('../backups/export').then(({ libraryResponse }) =>
        libraryResponse(services.store, services.backups.now(), services.news.tell),
      );
    }
    return path.startsWith(PHOTOS_PATH)
      ? photoResponse(services.store, path.slice(PHOTOS_PATH.length))
      : null;
  });
}

/** A handler for a part of the API, such as the part that a page needs in order to be printed with no library. */
export function handlerFor(
  part: Partial<Routes<Api>>,
  rendererFolder: string,
  get?: (path: string) => Response | Promise<Response> | null,
): Handler {
  const endpoints = new Map<string, Endpoint>(Object.entries(API).filter(([name]) => name in part));
  const routes = part as Record<string, Route>;

  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (request.method === 'GET') return get?.(pathname) ?? rendererFile(rendererFolder, pathname);
    const name = /^\/api\/(.+)/.exec(pathname)?.[1] ?? '';
    const endpoint = request.method === 'POST' ? endpoints.get(name) : undefined;
    if (!endpoint) throw new InputError(`Sandtable has no ${request.method} ${pathname}.`);
    return run(endpoint, routes[name]!, request);
  }

  return async (request) => {
    const response = await answer(request).catch(errorToResponse);
    response.headers.set('x-content-type-options', 'nosniff');
    if (!response.headers.has('cache-control')) response.headers.set('cache-control', 'no-store');
    return response;
  };
}

async function run(endpoint: Endpoint, route: Route, request: Request): Promise<Response> {
  const json = endpoint.upload ? new URL(request.url).searchParams.get('input') : await request.text();
  const input = validate(endpoint.input, parseJson(json ?? ''), 'The request');
  const file = new Uint8Array(endpoint.upload ? await request.arrayBuffer() : new ArrayBuffer(0));
  const answer = await route(input, { file, signal: request.signal });
  if (answer instanceof Response) return answer;
  if (!(answer instanceof Blob)) return Response.json(answer ?? null);
  return new Response(answer, { headers: { [FILE_HEADER]: 'yes' } });
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError('The request is not JSON.');
  }
}
