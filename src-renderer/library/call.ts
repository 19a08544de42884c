import { callThrough, type Send } from '#shared/api/client';

export const sendToMain: Send = (path, init) => fetch(path, init);

/** Asks something of main: `await call('library/check', {})`. */
export const call = callThrough(sendToMain);
