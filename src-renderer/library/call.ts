import { callThrough, type Send } from '#shared/app/api/client';

/** Above this many characters, Chromium sends text several times as fast from a `Blob`. */
const LONG_BODY = 100_000;

export const sendToMain: Send = (path, { body, ...init }) =>
  fetch(path, {
    ...init,
    body: typeof body === 'string' && body.length > LONG_BODY ? new Blob([body]) : body,
  });

/** Asks something of main: `await call('library/check', {})`. */
export const call = callThrough(sendToMain);
