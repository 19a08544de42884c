// An army's or a project's photos as one page for other people.
import { counted } from '../../base/counted';
import { nameOf } from '../../base/names';
import { dataUrl, html, htmlPage, type Html } from '../../files/html';
import type { Records } from '../../records/records';
import { readSetting } from '../../records/settings';
import { quantityOf, type Entry, type Photo } from '../entry';
import { CURRENCY, FIGURES, showMoney } from '../show';
import { paintedOf, STAGES } from '../stages';
import { byTaken, showTaken } from './dates';

/** What a gallery says besides each entry's name and how many of its figures are painted. */
export type Told = Record<'captions' | 'dates' | 'prices' | 'locations' | 'notes', boolean>;

export const USUALLY_TOLD: Told = {
  captions: true,
  dates: false,
  prices: false,
  locations: false,
  notes: false,
};

export interface Gallery {
  title: string;
  entries: readonly Entry[];
  told: Told;
  /** Whether an entry shows all its photos, oldest first, or only the one on its cards. */
  every: boolean;
}

export function photosShown({ photos = [] }: Entry, every: boolean): Photo[] {
  return every ? photos.toSorted(byTaken) : photos.slice(0, 1);
}

const STYLE = `
body { max-width: 76rem; padding: 1rem; }
h1 { font-size: 2.25rem; }
section h2 { margin-bottom: 0; padding-top: 0.6em; border-top: 1px solid var(--line); }
.photos { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem; margin-top: 0.75rem; }
figure { margin: 0; }
figure img { display: block; width: 100%; aspect-ratio: 4 / 3; object-fit: contain; border-radius: 0.25rem; background: var(--paper-sunk); }
figcaption { margin-top: 0.25rem; }
figure a { cursor: zoom-in; }
figure .shut { display: none; }
figure:target { position: fixed; inset: 0; z-index: 1; display: flex; flex-direction: column; padding: 1rem; background: var(--paper); text-align: center; }
figure:target a { flex: 1; min-height: 0; }
figure:target img { height: 100%; aspect-ratio: auto; background: none; }
figure:target .shut { position: absolute; inset: 0; display: block; padding: 0.5rem 1rem; text-align: end; cursor: zoom-out; }
@media print { figure { break-inside: avoid; } }
`;

function factsOf(entry: Entry, told: Told, records: Records): string {
  const [figures, painted] = [quantityOf(entry), paintedOf(entry, readSetting(records, STAGES))];
  const state = painted < figures ? `${painted} painted` : figures === 1 ? 'painted' : 'all painted';
  return [
    figures > 0 && `${counted(figures, FIGURES)}, ${state}`,
    told.prices && entry.price !== undefined && showMoney(entry.price, readSetting(records, CURRENCY)),
    told.locations && entry.location && `Kept in ${entry.location}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function figureOf(entry: Entry, photo: Photo, jpeg: Uint8Array, id: string, told: Told): Html {
  const caption = (told.captions && photo.caption) || '';
  const date = told.dates && showTaken(photo);
  // A link to nothing closes the enlargement, and leaves the page where it was.
  return html`<figure id="${id}">
    <a href="#${id}"><img src="${dataUrl(jpeg, 'image/jpeg')}" alt="${caption || nameOf(entry)}" /></a>
    ${(caption || date) && html`<figcaption dir="auto">${caption} <span class="soft">${date}</span></figcaption>`}
    <a class="shut" href="#shut">Close</a>
  </figure>`;
}

/** `jpegOf` gives a small, fresh copy of a photo. One for which it gives nothing is left out. */
export function galleryPage(
  { title, entries, told, every }: Gallery,
  records: Records,
  jpegOf: (photo: Photo) => Uint8Array | undefined,
): Promise<string> {
  const sections = entries.map((entry, place) => {
    const figures = photosShown(entry, every).flatMap((photo, at) => {
      const jpeg = jpegOf(photo);
      return jpeg ? figureOf(entry, photo, jpeg, `photo-${place + 1}-${at + 1}`, told) : [];
    });
    return (
      figures.length > 0 &&
      html`<section>
        <h2 dir="auto">${nameOf(entry)}</h2>
        <p class="soft">${factsOf(entry, told, records)}</p>
        ${told.notes && entry.notes && html`<p class="lines" dir="auto">${entry.notes}</p>`}
        <div class="photos">${figures}</div>
      </section>`
    );
  });
  return htmlPage({
    title,
    style: STYLE,
    body: html`<main>
      <h1 dir="auto">${title}</h1>
      ${sections}
    </main>`,
  });
}
