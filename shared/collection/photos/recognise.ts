import { InputError } from '../../base/input-error';
import type { PhotoType } from './files';

const PHOTO_LIMITS = { megabytes: 100, megapixels: 120 };

const WELCOME = 'Use a JPEG, PNG, WebP or HEIC.';

/**
 * By how a file starts, read as Latin-1. The first that matches wins. The `file-type` library would not do: it takes
 * an AVIF whose first brand is `mif1` for a HEIF, which we would then call damaged.
 */
const SIGNATURES: [start: RegExp, found: { type: PhotoType } | { other: string }][] = [
  [/^\xff\xd8\xff/, { type: 'image/jpeg' }],
  [/^\x89PNG/, { type: 'image/png' }],
  [/^RIFF.{4}WEBP/s, { type: 'image/webp' }],
  [/^.{4}ftyp(.{4}){0,8}avi[fs]/s, { other: 'an AVIF picture' }],
  [/^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s, { type: 'image/heic' }],
  [/^(.{4}ftypcrx |FUJIFILM|IIRO|IIU)/s, { other: "a camera's raw file" }],
  [/^(.{4}(ftyp|moov)|RIFF.{4}AVI )/s, { other: 'a video' }],
  [/^GIF8/, { other: 'a GIF' }],
  [/^(II\*\0|MM\0\*)/, { other: "a TIFF or a camera's raw file" }],
  [/^BM.{4}\0\0\0\0/s, { other: 'a BMP picture' }],
  [/^%PDF/, { other: 'a PDF' }],
  [/^8BPS/, { other: 'a Photoshop file' }],
  [/<svg/, { other: 'an SVG drawing' }],
  [/<!doctype html|<html/i, { other: 'a web page' }],
];

export function checkPhotoSize(bytes: number): void {
  const { megabytes } = PHOTO_LIMITS;
  if (bytes > megabytes * 2 ** 20) {
    throw new InputError(`It is over ${megabytes} MB, the most that a photo can be. Save a smaller copy.`);
  }
}

export function checkPhotoPixels(width: number, height: number): void {
  const { megapixels } = PHOTO_LIMITS;
  if (width * height > megapixels * 1e6) {
    throw new InputError(
      `It has over ${megapixels} megapixels, the most that a photo can. Save a smaller copy.`,
    );
  }
}

/** What a photo is, whatever its name says. For anything else it throws, saying what that is. */
export function recognisePhoto(bytes: Uint8Array): PhotoType {
  if (bytes.length === 0) throw new InputError('It is empty. If it is kept online, download it first.');
  checkPhotoSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  const found = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (found && 'type' in found) return found.type;
  throw new InputError(`It is ${found?.other ?? 'not a photo'}. ${WELCOME}`);
}
