<!-- @component What a recipe needs that the rack lacks, and the nearest thing that it has. -->
<script lang="ts">
  import ShoppingBasket from '@lucide/svelte/icons/shopping-basket';
  import Check from '@lucide/svelte/icons/check';
  import Replace from '@lucide/svelte/icons/replace';
  import { nameOf } from '#shared/base/names';
  import { likenessOf, missingFrom } from '#shared/paints/match';
  import { paintsIn, type Rack } from '#shared/paints/needs';
  import { withPaintReplaced } from '#shared/paints/recipes';
  import type { Recipe, Swatch } from '#shared/paints/records';
  import { fullNameOf, keyOf } from '#shared/paints/swatch';
  import { useUndo } from '../../../library/undo.svelte';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { useStocking } from '../paints/stocking';
  import StockMark from '../paints/StockMark.svelte';

  let { recipe, rack }: { recipe: Recipe; rack: Rack } = $props();
  const [undo, setStock] = [useUndo(), useStocking()];
  const missing = $derived(missingFrom(recipe, rack));

  function swap(old: Swatch, paint: Swatch): void {
    const what = `${nameOf(paint)} in place of ${nameOf(old)}`;
    const put = [withPaintReplaced(recipe, old, paint)];
    undo.offer({ label: `Use ${what}`, put, remove: [] }, `The recipe now has ${what}.`);
  }
</script>

<div>
  <h3 class="caps">Missing from the rack</h3>
  <ul class="bare-list" aria-label="Missing from the rack">
    {#each missing as { paint, instead } (keyOf(paint))}
      {const isWanted = $derived(rack.has(keyOf(paint)))}
      <li>
        <div class="paint">
          <Dab {paint} />
          <strong class="truncate" dir="auto" title={fullNameOf(paint)}>{nameOf(paint)}</strong>
          {#if isWanted}<StockMark stock="wanted" />{/if}
        </div>
        <Menu
          label="More for {nameOf(paint)}"
          items={[
            { label: 'I own it', icon: Check, run: () => setStock([paint], 'owned') },
            {
              label: 'I want it',
              icon: ShoppingBasket,
              disabled: isWanted,
              run: () => setStock([paint], 'wanted'),
            },
            ...(instead
              ? [
                  {
                    label: `Use ${nameOf(instead.paint)} instead`,
                    icon: Replace,
                    run: () => swap(paint, instead.paint),
                  },
                ]
              : []),
          ]}
        />
        <div class="paint instead hint">
          {#if instead}
            <Dab paint={instead.paint} />
            <span title={fullNameOf(instead.paint)}>
              Your nearest is <bdi>{nameOf(instead.paint)}</bdi> ({likenessOf(instead.distance)}).
            </span>
          {:else}
            {paint.colour ? 'You own no paint of its kind.' : 'Its colour is not known.'}
          {/if}
        </div>
      </li>
    {:else}
      <li class="hint">{paintsIn(recipe).length > 0 ? 'You have every paint.' : 'It has no paints yet.'}</li>
    {/each}
  </ul>
</div>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding-bottom: var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .paint {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .instead {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
</style>
