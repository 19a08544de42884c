import { counted } from '#shared/base/counted';
import { messageOf } from '#shared/base/failure';
import type { FigureBlock, Photo } from '#shared/print/job';
import { armyPage, photosIn } from '#shared/print/phone/army-page';
import type { Subject } from '#shared/print/subject';
import type { Cli } from './conventions';
import { develop } from './render';

const figureOf = (photo: Photo): FigureBlock => ({
  type: 'figure',
  file: JSON.stringify(photo),
  caption: '',
  width: 1,
  height: 1,
  photo,
  forPhone: true,
});

/** An army's page for a phone. It is of use without its photos, so a lack of them is only a warning. */
export async function phonePage(subject: Subject, cli: Cli): Promise<{ page: string; warnings: string[] }> {
  const photos = photosIn(subject);
  let [copies, cause] = [new Map<string, Uint8Array>(), 'The library has lost them, or cannot read them.'];
  try {
    if (photos.length > 0) copies = await develop(photos.map(figureOf), cli);
  } catch (error) {
    cause = messageOf(error);
  }
  const lacking = photos.length - copies.size;
  return {
    page: await armyPage(subject, async (photo) => copies.get(JSON.stringify(photo)) ?? null),
    warnings: lacking > 0 ? [`${counted(lacking, ['photo is', 'photos are'])} left out. ${cause}`] : [],
  };
}
