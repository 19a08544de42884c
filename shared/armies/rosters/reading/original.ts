import type { Content } from '../../../files/encoding';
import type { RecordOf } from '../../../records/records';

/** A file as it came, small enough to be a record, and so to be wherever the library is. */
export type Original = Pick<RecordOf<'rosterFile'>, 'ending' | 'gzip'>;

const PIECE = 8192;

async function through(content: Content, stream: CompressionStream): Promise<Uint8Array<ArrayBuffer>> {
  const whole = new Blob([typeof content === 'string' ? content : content.slice()]);
  return new Uint8Array(await new Response(whole.stream().pipeThrough(stream)).arrayBuffer());
}

export async function packOriginal(content: Content, ending: Original['ending']): Promise<Original> {
  const bytes = await through(content, new CompressionStream('gzip'));
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return { ending, gzip: btoa(binary) };
}

export function unpackOriginal({ gzip }: Original): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = Uint8Array.from(atob(gzip), (character) => character.charCodeAt(0));
  return through(bytes, new DecompressionStream('gzip'));
}
