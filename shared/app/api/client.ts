import type { z } from 'zod';
import type { AnswerOf } from '../../base/endpoint';
import { Failure, responseToError } from '../../base/failure';
import type { Api } from './all';

/** `fetch`, for paths on the app's own origin. */
export type Send = (path: string, init: RequestInit) => Promise<Response>;

interface CallOptions {
  signal?: AbortSignal;
  /** The input's JSON, if the caller has written it already. */
  json?: Blob;
}

/** Asks something of main. It throws what main threw: an `InputError`, a `Failure` or a plain `Error`. */
export type Call = <Name extends keyof Api>(
  name: Name,
  input: z.input<Api[Name]['input']>,
  ...options: Api[Name]['upload'] extends true ? [CallOptions & { file: ArrayBuffer }] : [CallOptions?]
) => Promise<AnswerOf<Api[Name]>>;

/** Marks an answer that is a file, whatever its content type. */
export const FILE_HEADER = 'sandtable-file';

export function callThrough(send: Send): Call {
  async function call(
    name: string,
    input: unknown,
    { file, json, signal }: CallOptions & { file?: ArrayBuffer } = {},
  ): Promise<unknown> {
    const lost = (error: unknown): never => {
      throw signal?.aborted ? error : new Failure('unreachable', 'Sandtable is not answering.');
    };
    const query = file ? `?input=${encodeURIComponent(JSON.stringify(input))}` : '';
    const response = await send(`/api/${name}${query}`, {
      method: 'POST',
      headers: { 'content-type': file ? 'application/octet-stream' : 'application/json' },
      body: file ?? json ?? JSON.stringify(input),
      signal,
    }).catch(lost);
    if (!response.ok) throw await responseToError(response);
    return (response.headers.has(FILE_HEADER) ? response.blob() : response.json()).catch(lost);
  }
  return call as Call;
}
