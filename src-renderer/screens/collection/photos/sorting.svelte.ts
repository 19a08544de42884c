/* eslint-disable svelte/prefer-svelte-reactivity -- Each set and map is replaced whole, and never changed. */
import { counted } from '#shared/base/counted';
import type { Entry } from '#shared/collection/entry';
import { PHOTOS } from '#shared/collection/photos/files';
import { assign, inboxOf } from '#shared/collection/photos/inbox';
import type { InboxPhoto } from '#shared/collection/photos/inbox-photo';
import { createSuggester, type Suggestion } from '#shared/collection/photos/suggest';
import { moveToBin } from '#shared/records/bin';
import type { Change } from '#shared/records/changes';
import { useLibrary } from '../../../library/library';
import { useUndo } from '../../../library/undo.svelte';

/** The inbox as it is being worked through: the photo in hand, and any others that are selected with it. */
export class Sorting {
  readonly #library = useLibrary();
  readonly #undo = useUndo();
  readonly #suggest = createSuggester();
  /** The photos that have been in hand, the latest first. The first still waiting is, so an undo returns to its photo. */
  #trail = $state.raw<string[]>([]);
  #marked = $state.raw<ReadonlySet<string>>(new Set());
  #anchor: string | undefined;

  readonly photos = $derived(inboxOf(this.#library));
  readonly #places = $derived(new Map(this.photos.map(({ id }, place) => [id, place])));
  readonly #sittings = $derived(
    this.#library.all('session').flatMap(({ on, work }) => work.map(({ entryId }) => ({ on, entryId }))),
  );
  readonly #suggestions = $derived(this.#suggest(this.#library, this.#sittings));
  readonly place = $derived(this.#places.get(this.#trail.find((id) => this.#places.has(id)) ?? '') ?? 0);
  readonly current: InboxPhoto | undefined = $derived(this.photos[this.place]);
  readonly selected = $derived.by(() => {
    const marked = this.photos.filter(({ id }) => this.#marked.has(id));
    return marked.length > 0 || !this.current ? marked : [this.current];
  });
  /** The photos whose names leave no doubt, with their entries. */
  readonly sure = $derived(
    this.photos.flatMap((photo): [InboxPhoto, Entry][] => {
      const [best] = this.suggestionsFor(photo);
      return best?.sure ? [[photo, best.entry]] : [];
    }),
  );

  suggestionsFor({ id }: InboxPhoto): Suggestion[] {
    return this.#suggestions.get(id) ?? [];
  }

  /** `extend` selects all from where the selection began, and `toggle` this one as well. */
  moveTo(place: number, how?: 'extend' | 'toggle'): void {
    const { id } = this.photos[Math.max(0, Math.min(place, this.photos.length - 1))]!;
    const from = this.#places.get(this.#anchor ?? '') ?? this.place;
    const to = this.#places.get(id)!;
    const held = this.selected.map((photo) => photo.id);
    if (how === 'extend')
      this.#mark(this.photos.slice(Math.min(from, to), Math.max(from, to) + 1).map((photo) => photo.id));
    else if (how === 'toggle')
      this.#mark(held.includes(id) ? held.filter((other) => other !== id) : [...held, id]);
    else this.#mark([]);
    this.#anchor = how === 'extend' ? this.photos[from]!.id : id;
    this.#trail = [id];
  }

  selectAll(): void {
    this.#mark(this.photos.map(({ id }) => id));
  }

  giveTo(entry: Entry, keep = false): void {
    this.#give(
      assign(
        this.selected.map((photo) => [photo, entry]),
        { keep },
      ),
    );
  }

  giveSure(): void {
    if (this.sure.length > 0) this.#give(assign(this.sure));
  }

  discard(): void {
    const what = counted(this.selected.length, PHOTOS);
    const change = { ...moveToBin(this.selected, this.#library), label: `Delete ${what}` };
    this.#leave(this.selected.map(({ id }) => id));
    this.#undo.offer(change, `Moved ${what} to the bin.`);
  }

  #mark(ids: string[]): void {
    this.#marked = new Set(ids);
  }

  #give(change: Change): void {
    if (change.remove.length > 0) this.#leave(change.remove);
    this.#undo.offer(change, `${change.label.replace('Add', 'Added')}.`);
  }

  /** Readies the next photo that stays, or else the last one before. */
  #leave(going: readonly string[]): void {
    const gone = new Set(going);
    const stays = ({ id }: InboxPhoto): boolean => !gone.has(id);
    const next = this.photos.slice(this.place).find(stays) ?? this.photos.findLast(stays);
    const passed = this.#trail.slice(0, Math.max(0, this.#trail.indexOf(this.current!.id)));
    this.#trail = [...passed, this.current!.id, ...(next ? [next.id] : [])];
    this.#mark([]);
    this.#anchor = undefined;
  }
}
