import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { allColumns, ownFieldsOf, SHOWN_COLUMNS, shownColumns } from '#shared/collection/columns';
import type { Entry } from '#shared/collection/entry';
import { facetOf } from '#shared/collection/facets';
import { createFinder } from '#shared/collection/finder';
import { groupsOf, rowsOf } from '#shared/collection/groups';
import { CURRENCY } from '#shared/collection/show';
import { STAGES } from '#shared/collection/stages';
import { createAdder } from '#shared/collection/sums';
import { decodeView, encodeView, type View } from '#shared/collection/view';
import { useLibrary } from '../../library/library';
import { collectionLink, tabNamed } from '../../navigation/links/collection';
import { go, type Route } from '../../navigation/routes';

export type Asking =
  | { for: 'edit' | 'merge' | 'split' | 'project' | 'army' | 'delete'; ids: string[] }
  | { for: 'stages' | 'columns' | 'views' | 'bin' };

/**
 * What the parts of the screen share. The view, the tab and the open entry are all in the window's address. It is a
 * class because only a class's fields can be reactive without a getter for each.
 */
export class Collection {
  readonly #library = useLibrary();
  readonly #route: () => Route;
  readonly finder = createFinder();

  constructor(route: () => Route) {
    this.#route = route;
  }

  // These two pass through text, so that an equal value does not set off the work that depends on it.
  readonly #viewText = $derived.by(() => JSON.stringify(encodeView(decodeView(this.#route().query))));
  readonly #fieldsText = $derived(
    JSON.stringify(ownFieldsOf(this.#library.all('entry'), this.#library.setting(SHOWN_COLUMNS))),
  );
  readonly view = $derived(decodeView(JSON.parse(this.#viewText) as [string, string][]));
  readonly ownFields = $derived(JSON.parse(this.#fieldsText) as string[]);

  readonly tab = $derived.by(() => tabNamed(this.#route().path[0]));
  /** The entry whose panel is open. */
  readonly opened = $derived.by(() => this.#library.get('entry', this.#route().query.get('entry') ?? ''));
  readonly stages = $derived(this.#library.setting(STAGES));
  readonly currency = $derived(this.#library.setting(CURRENCY));
  readonly columns = $derived(
    allColumns({
      stages: this.stages,
      ownFields: this.ownFields,
      currency: this.currency,
    }),
  );
  readonly shownColumns = $derived(shownColumns(this.columns, this.#library.setting(SHOWN_COLUMNS)));

  readonly #sumsOf = createAdder();
  /** Of the whole collection. */
  readonly sums = $derived(this.#sumsOf(this.#library.all('entry'), this.stages));

  readonly found = $derived(
    this.finder.find(this.#library.all('entry'), this.view, this.columns, this.stages),
  );
  readonly #groups = $derived(this.view.group && groupsOf(this.found, facetOf(this.view.group, this.stages)));
  /** The values of the groups that are closed. */
  readonly folded = new SvelteSet<string>();
  readonly rows = $derived(this.#groups ? rowsOf(this.#groups, this.folded) : this.found);

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced whole: one signal, not one for each entry.
  #ticks = $state.raw<ReadonlySet<string>>(new Set());
  /** The entries that are ticked and in view. What a filter hides is never acted on. */
  readonly ticked = $derived(this.#ticks.size > 0 ? this.found.filter((entry) => this.isTicked(entry)) : []);
  /** The entry to bring into sight. It is a new object each time that it is asked for. */
  sought = $state.raw<{ id: string } | null>(null);
  asking = $state.raw<Asking | null>(null);

  isTicked({ id }: Entry): boolean {
    return this.#ticks.has(id);
  }

  tick(entries: readonly Entry[], on: boolean): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- As above.
    const ticks = new Set(this.ticked.map(({ id }) => id));
    for (const { id } of entries) ticks[on ? 'add' : 'delete'](id);
    this.#ticks = ticks;
  }

  fold(value: string): void {
    if (!this.folded.delete(value)) this.folded.add(value);
  }

  look(changes: Partial<View>): void {
    if ('group' in changes) this.folded.clear();
    go(collectionLink({ ...this.view, ...changes }, this.tab, this.opened?.id), { replace: true });
  }

  open(id: string | undefined): void {
    go(collectionLink(this.view, this.tab, id), { replace: true });
  }
}

export const [useCollection, provideCollection] = createContext<Collection>();
