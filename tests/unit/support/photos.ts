import { createHash } from 'node:crypto';

/** Bytes that pass for a JPEG in main, which never decodes one. */
export const jpeg = (words: string) => Buffer.from(`\xff\xd8\xff${words}`, 'latin1');

export const photoOf = (bytes: Uint8Array) => ({
  hash: createHash('sha256').update(bytes).digest('hex'),
  type: 'image/jpeg',
  width: 3,
  height: 4,
});
