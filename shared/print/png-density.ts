import { INCH } from './paper';

/** The signature and the IHDR chunk, which always come first. */
const HEADER_BYTES = 33;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** A canvas's PNG with a pHYs chunk, without which other programs place it at three times its true size. */
export function withDensity(png: Uint8Array, dpi: number): Uint8Array<ArrayBuffer> {
  const result = new Uint8Array(png.length + 21);
  const chunk = new DataView(result.buffer, HEADER_BYTES);
  result.set(png.subarray(0, HEADER_BYTES));
  result.set(png.subarray(HEADER_BYTES), HEADER_BYTES + 21);
  const dotsPerMetre = Math.round((dpi / INCH) * 1000);
  chunk.setUint32(0, 9);
  [...'pHYs'].forEach((letter, index) => chunk.setUint8(4 + index, letter.charCodeAt(0)));
  chunk.setUint32(8, dotsPerMetre);
  chunk.setUint32(12, dotsPerMetre);
  chunk.setUint8(16, 1);
  chunk.setUint32(17, crc32(result.subarray(HEADER_BYTES + 4, HEADER_BYTES + 17)));
  return result;
}
