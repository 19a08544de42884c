import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { InputError } from '#shared/base/input-error';
import { browserFlags, snapFolder } from './find-browser';

/** Chromium's DevTools protocol: https://chromedevtools.github.io/devtools-protocol/ */
export interface DevTools {
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
  /** Resolves at the next event of this name. */
  next(event: string): Promise<unknown>;
}

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--remote-debugging-pipe',
  '--no-startup-window',
  // Even with no window to show them in, Chromium loads the address bar's pop-ups, which are large web pages.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

interface Message {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

/** Messages are JSON, each ended by a zero byte. Whatever is awaited fails with `ended`'s reason. */
function speakDevTools(to: Writable, from: Readable, ended: AbortSignal): DevTools {
  const arrivals = new EventEmitter();
  let unfinished = '';
  let lastId = 0;

  // A broken pipe means that the browser has gone, which `ended` reports with its cause.
  for (const pipe of [to, from]) pipe.on('error', () => {});
  from.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.split('\0');
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? '';
    for (const part of parts) {
      const message: Message = JSON.parse(part);
      arrivals.emit(String(message.id ?? message.method), message);
    }
  });

  async function next(name: string): Promise<Message> {
    const [message] = await once(arrivals, name, { signal: ended }).catch(() => Promise.reject(ended.reason));
    return message;
  }

  return {
    next,
    async send<Result>(method: string, params = {}, sessionId?: string) {
      const id = ++lastId;
      to.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
      const { result, error } = await next(String(id));
      if (error) throw new Error(`The browser could not do ${method}: ${error.message}`);
      return result as Result;
    },
  };
}

/**
 * Lends `work` a headless browser, which is gone by the time that this settles. It is driven over a pipe: no other
 * program can reach it, and it quits when the pipe closes, even if this process is killed.
 */
export async function withHeadlessBrowser<Result>(
  executable: string,
  signal: AbortSignal,
  work: (devTools: DevTools) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  // A snap has a temporary folder of its own, from which we could not clear the profile.
  const folder = snapFolder(executable) ?? tmpdir();
  await mkdir(folder, { recursive: true });
  const profile = await mkdtemp(join(folder, 'sandtable-headless-'));
  const browser = spawn(executable, [...FLAGS, ...browserFlags(profile)], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, , errors, to, from] = browser.stdio as [null, null, Readable, Writable, Readable];

  const ended = new AbortController();
  const fail = (why: string): void => ended.abort(new InputError(`${executable} stopped: ${why}`));
  let lastWords = 'it gave no reason';
  errors.setEncoding('utf8').on('data', (text: string) => (lastWords = text.trim() || lastWords));
  const gone = once(browser, 'exit').then(
    () => fail(lastWords),
    (error: Error) => fail(error.message),
  );

  const cancel = (): void => ended.abort(signal.reason);
  signal.addEventListener('abort', cancel);
  if (signal.aborted) cancel();
  const devTools = speakDevTools(to, from, ended.signal);
  devTools.next('Inspector.targetCrashed').then(
    () => fail('the page crashed, perhaps for want of memory'),
    () => {},
  );

  try {
    return await work(devTools);
  } finally {
    signal.removeEventListener('abort', cancel);
    to.end();
    const impatience = setTimeout(() => browser.kill('SIGKILL'), 5000);
    await gone;
    clearTimeout(impatience);
    for (const pipe of [errors, from]) pipe.destroy();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
