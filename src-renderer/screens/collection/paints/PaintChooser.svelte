<!-- @component Finds a paint by a few letters or its code, the rack's first, or makes one of the user's own. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { nameOf } from '#shared/base/names';
  import { paintSearcher } from '#shared/paints/list';
  import { rackOf } from '#shared/paints/needs';
  import type { Swatch } from '#shared/paints/records';
  import { distinctPaints, keyOf, originOf } from '#shared/paints/swatch';
  import { useLibrary } from '../../../library/library';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import SearchList from '../../../ui/SearchList.svelte';
  import { paintList } from './list.svelte';
  import OwnPaintDialog from './OwnPaintDialog.svelte';
  import StockMark from './StockMark.svelte';

  interface Props {
    title: string;
    /** It is for stocking the rack: it stays open for the next paint, and does not put the rack's first. */
    stocking?: boolean;
    onpick: (paint: Swatch) => void;
    onclose: () => void;
  }

  let { title, stocking = false, onpick, onclose }: Props = $props();
  const library = useLibrary();
  const MOST_SHOWN = 40;
  let query = $state('');
  let making = $state(false);
  let last = $state('');
  const rack = $derived(rackOf(library));
  const searchRack = $derived(paintSearcher(library.all('paint')));
  const list = $derived(paintList());
  /** Null stands for a paint of the user's own. */
  const found = $derived.by((): (Swatch | null)[] => {
    if (!query.trim()) return stocking ? [] : searchRack('').slice(0, MOST_SHOWN);
    const [owned, listed] = [searchRack(query), list?.search(query).slice(0, MOST_SHOWN) ?? []];
    const paints = distinctPaints(stocking ? [...listed, ...owned] : [...owned, ...listed]);
    return list ? [...paints.slice(0, MOST_SHOWN), null] : paints;
  });

  function take(paint: Swatch): void {
    onpick(paint);
    [query, last] = ['', nameOf(paint)];
    if (!stocking) onclose();
  }

  function pick(index: number): void {
    if (found[index]) take(found[index]);
    else making = found[index] === null;
  }
</script>

<Dialog {title} {onclose}>
  <div class="chooser stack">
    <SearchList bind:query {found} onpick={pick}>
      {#snippet field(attributes)}
        <input {...attributes} aria-label="Paint" placeholder="A few letters of its name, or its code" />
      {/snippet}
      {#snippet line(paint)}
        {#if paint}
          {const pot = $derived(rack.get(keyOf(paint)))}
          <Dab paint={pot ?? paint} />
          <strong class="truncate" dir="auto">{nameOf(paint)}</strong>
          <span class="origin hint truncate">{originOf(paint)}</span>
          {#if pot}<StockMark stock={pot.stock} />{/if}
        {:else}
          <Plus aria-hidden="true" /><span class="truncate">
            Add “{query.trim()}” as your own paint or mix…
          </span>
        {/if}
      {/snippet}
    </SearchList>
  </div>
  {#if stocking}
    <p class="hint" role="status">
      {last
        ? `${last} is on the rack. Type the next.`
        : 'Enter adds the marked paint, and you can then type the next.'}
    </p>
  {/if}
  {#snippet actions()}
    <Button onclick={() => (making = true)}>Your own paint or mix…</Button>
    <Button onclick={onclose}>{stocking ? 'Done' : 'Cancel'}</Button>
  {/snippet}
</Dialog>
{#if making}<OwnPaintDialog
    start={{ name: query.trim() }}
    onsaved={take}
    onclose={() => (making = false)}
  />{/if}

<style>
  .chooser {
    gap: var(--space-2);
    height: min(21rem, 45dvh);
  }

  .chooser :global(.search-list) {
    min-height: 0;
  }

  .chooser :global([role='option']) {
    align-items: center;
    padding: var(--space-1) var(--space-2);
  }

  .origin {
    flex: 1 1 0;
  }
</style>
