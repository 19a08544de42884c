type Size = { width: number; height: number };

const PNG = { start: 0x89504e47, widthAt: 16, heightAt: 20 };
const JPEG = { start: 0xffd8, marker: 0xff, heightAt: 5, widthAt: 7 };

/** The markers from C0 to CF start a frame, but for three. */
const startsFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/**
 * The size in the heading of a PNG or a JPEG, or null. A browser takes one of over 500 megapixels for damaged, and
 * will not say how large it is. A WebP cannot be so large.
 */
export function statedSize(bytes: Uint8Array): Size | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < PNG.heightAt + 4) return null;
  if (view.getUint32(0) === PNG.start)
    return { width: view.getUint32(PNG.widthAt), height: view.getUint32(PNG.heightAt) };
  if (view.getUint16(0) !== JPEG.start) return null;
  let at = 2;
  while (bytes[at] === JPEG.marker && at + JPEG.widthAt + 2 <= bytes.length) {
    if (startsFrame(bytes[at + 1]!))
      return { width: view.getUint16(at + JPEG.widthAt), height: view.getUint16(at + JPEG.heightAt) };
    // A marker may be padded with more of its first byte.
    at += bytes[at + 1] === JPEG.marker ? 1 : 2 + view.getUint16(at + 2);
  }
  return null;
}
