import { wrap, type Remote } from 'comlink';
import { createContext } from 'svelte';
import type { Photo } from '#shared/collection/entry';
import type { Maker } from './thumbnails.worker';

export interface Thumbnails {
  /**
   * Gives `show` the address of a small copy of the photo's crop, or null if the photo cannot be read. It gives the
   * function that withdraws the request, so that nothing is made for what has scrolled past.
   */
  request(photo: Photo, show: (url: string | null) => void): () => void;
  /** A JPEG of the photo's crop that is fit to send, with no metadata; or null if the photo cannot be read. */
  forOthers(photo: Photo): Promise<Blob | null>;
}

const MOST_IN_MEMORY = 1000;
/** A phone's photo takes 50 MB or more while it is decoded. */
const MADE_AT_ONCE = 2;

/** A worker cannot be sent a proxy, which a photo that is held as state would be. */
const plain = (photo: Photo): Photo => ({
  ...photo,
  crop: photo.crop && { ...photo.crop },
  original: undefined,
});

export function createThumbnails(): Thumbnails {
  /** The last used is last. */
  const urls = new Map<string, string>();
  const waiting = new Set<() => Promise<void>>();
  let making = 0;
  let remote: Remote<Maker> | undefined;

  function maker(): Remote<Maker> {
    return (remote ??= wrap(
      new Worker(new URL('./thumbnails.worker.ts', import.meta.url), { type: 'module' }),
    ));
  }

  function remember(key: string, url: string): string {
    urls.delete(key);
    urls.set(key, url);
    if (urls.size > MOST_IN_MEMORY) {
      const [oldest, address] = urls.entries().next().value!;
      urls.delete(oldest);
      URL.revokeObjectURL(address);
    }
    return url;
  }

  function proceed(): void {
    const [next] = waiting;
    if (!next || making >= MADE_AT_ONCE) return;
    waiting.delete(next);
    making++;
    void next().finally(() => {
      making--;
      proceed();
    });
  }

  function request(photo: Photo, show: (url: string | null) => void): () => void {
    const { hash, crop } = photo;
    const key = crop ? [hash, crop.x, crop.y, crop.width, crop.height].join(' ') : hash;
    let wanted = true;

    function finish(picture: Blob | null): void {
      if (wanted) show(picture && remember(key, urls.get(key) ?? URL.createObjectURL(picture)));
    }

    const make = async (): Promise<void> =>
      urls.has(key) ? show(urls.get(key)!) : finish(await maker().make(key, plain(photo)));

    async function fetchKept(): Promise<void> {
      const picture = await maker().find(key);
      if (picture || !wanted) return finish(picture);
      waiting.add(make);
      proceed();
    }

    if (urls.has(key)) show(remember(key, urls.get(key)!));
    else void fetchKept();
    return () => {
      wanted = false;
      waiting.delete(make);
    };
  }

  return { request, forOthers: (photo) => maker().forOthers(plain(photo)) };
}

export const [useThumbnails, provideThumbnails] = createContext<Thumbnails>();
