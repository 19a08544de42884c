import type { Photo } from '#shared/collection/entry';
import { photoUrl } from '#shared/collection/photos/files';

/**
 * When the camera says that a file, or a photo of the library, was taken, in ISO 8601. A camera that names no time
 * zone is taken to be in this computer's. A screenshot, or a photo that came through a messaging app, has no time.
 */
export async function timeTaken(source: Blob | Photo): Promise<string | undefined> {
  const { default: exifr } = await import('exifr');
  const file = source instanceof Blob ? source : await fetch(photoUrl(source.original ?? source));
  const tags: Record<string, unknown> | undefined = await exifr
    .parse(await file.arrayBuffer(), {
      pick: ['DateTimeOriginal', 'OffsetTimeOriginal'],
      reviveValues: false,
    })
    .catch(() => undefined);
  const [, year, month, day, time] =
    /^(\d{4}):(\d\d):(\d\d) (\d\d:\d\d:\d\d)/.exec(String(tags?.DateTimeOriginal)) ?? [];
  const zone = /^[+-]\d\d:\d\d/.exec(String(tags?.OffsetTimeOriginal))?.[0] ?? '';
  const taken = new Date(`${year}-${month}-${day}T${time}${zone}`);
  return year && !Number.isNaN(taken.getTime()) ? taken.toISOString() : undefined;
}
