import { callThrough, type Send } from '#shared/app/api/client';

/** Above this many characters or bytes, Chromium sends a body several times as fast from a `Blob`. */
const LONG_BODY = 100_000;

function isLong(body: unknown): body is string | ArrayBuffer {
  return (
    (typeof body === 'string' ? body.length : body instanceof ArrayBuffer ? body.byteLength : 0) > LONG_BODY
  );
}

export const sendToMain: Send = (path, { body, ...init }) =>
  fetch(path, {
    ...init,
    body: isLong(body) ? new Blob([body]) : body,
  });

/** Asks something of main: `await call('library/check', {})`. */
export const call = callThrough(sendToMain);
