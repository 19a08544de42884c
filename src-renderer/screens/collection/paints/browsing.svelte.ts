import { paintSearcher } from '#shared/paints/list';
import { paintsIn, paintsToBuy, rackOf } from '#shared/paints/needs';
import type { Swatch } from '#shared/paints/records';
import { shelvesOf, type Arrangement, type Shelf } from '#shared/paints/shelves';
import { distinctPaints, keyOf } from '#shared/paints/swatch';
import { useLibrary } from '../../../library/library';
import { go, href, type Route } from '../../../navigation/routes';
import { paintList } from './list.svelte';

export const FILTERS = {
  '': 'Any stock',
  owned: 'Owned',
  low: 'Running low',
  wanted: 'Wanted',
  buy: 'All to buy',
};

type Choice = 'from' | 'q' | 'brand' | 'range' | 'stock' | 'by' | 'paint' | 'open';

/** What the Paints tab shows. Every choice is in the window's address. */
export class Browsing {
  readonly #library = useLibrary();
  readonly #route: () => Route;

  constructor(route: () => Route) {
    this.#route = route;
  }

  #chosen(choice: Choice): string {
    return this.#route().query.get(choice) ?? '';
  }

  /** An empty value takes a choice back. */
  choose(choices: Partial<Record<Choice, string>>): void {
    const all = Object.entries({ ...Object.fromEntries(this.#route().query), ...choices });
    go(href('collection/paints', Object.fromEntries(all.filter(([, value]) => value))), { replace: true });
  }

  /** Every paint of the list, and not only the rack's. */
  readonly everything = $derived(this.#chosen('from') === 'all');
  readonly search = $derived(this.#chosen('q'));
  readonly brand = $derived(this.#chosen('brand'));
  readonly range = $derived(this.#chosen('range'));
  readonly stock = $derived(this.everything ? '' : this.#chosen('stock'));
  readonly dialog = $derived(this.#chosen('open'));
  readonly arrangement = $derived<Arrangement>(
    (this.#chosen('by') || (this.everything ? 'range' : 'hue')) === 'range' ? 'range' : 'hue',
  );
  readonly rack = $derived(rackOf(this.#library));

  /** What the brands and ranges are chosen from. */
  readonly pool: readonly Swatch[] = $derived.by(() => {
    if (this.everything) return paintList()?.paints ?? [];
    if (this.stock === 'buy') return paintsToBuy(this.#library).map(({ paint }) => paint);
    const isShown = (stock: string): boolean => !this.stock || stock === this.stock;
    return [...this.rack.values()].filter(({ stock }) => isShown(stock));
  });

  #narrowed(paints: readonly Swatch[]): Swatch[] {
    const { brand, range } = this;
    return paints.filter((paint) => (!brand || paint.brand === brand) && (!range || paint.range === range));
  }

  readonly #searchPool = $derived(this.everything ? paintList()?.search : paintSearcher(this.pool));

  /** What a search finds stays in the order of its fit. It goes on to the list, so that typing adds a paint too. */
  readonly shelves: Shelf[] = $derived.by(() => {
    if (!this.search.trim()) return shelvesOf(this.#narrowed(this.pool), this.arrangement);
    const found = this.#narrowed(this.#searchPool?.(this.search) ?? []);
    if (this.everything || this.stock) return found.length > 0 ? [{ title: 'Found', paints: found }] : [];
    const others = this.#narrowed(paintList()?.search(this.search) ?? []);
    return [
      { title: 'On your rack', paints: found },
      { title: 'Not on your rack', paints: others.filter((paint) => !this.rack.has(keyOf(paint))) },
    ].filter(({ paints }) => paints.length > 0);
  });

  readonly #openedKey = $derived(this.#chosen('paint'));

  /** The paint whose panel is open. It may be a recipe's alone. */
  readonly opened: Swatch | undefined = $derived.by(() => {
    const key = this.#openedKey;
    if (!key) return undefined;
    const isIt = (paint: Swatch): boolean => keyOf(paint) === key;
    const used = (): Swatch[] => distinctPaints(this.#library.all('recipe').flatMap(paintsIn));
    return this.rack.get(key) ?? used().find(isIt) ?? paintList()?.paints.find(isIt);
  });
}
