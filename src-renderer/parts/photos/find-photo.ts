import { createContext } from 'svelte';
import type { FindPhoto } from '#shared/collection/photos/find-photo';

/** The window's one `photoFinder`, which follows the library. */
export const [useFindPhoto, provideFindPhoto] = createContext<FindPhoto>();
