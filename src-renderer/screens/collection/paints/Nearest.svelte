<!-- @component The nearest paints to a colour, among those owned or of a brand. -->
<script lang="ts" module>
  /** Kept from one paint to the next: "owned", "all" or a brand. */
  let chosen = $state<string>();
</script>

<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { likenessOf, nearestPaints, paintsAtHand } from '#shared/paints/match';
  import { isAtHand, type Rack } from '#shared/paints/needs';
  import type { Finish, Swatch } from '#shared/paints/records';
  import { keyOf, originOf } from '#shared/paints/swatch';
  import Dab from '../../../parts/paints/Dab.svelte';
  import { paintList } from './list.svelte';
  import StockMark from './StockMark.svelte';

  interface Props {
    colour: string;
    finish: Finish;
    rack: Rack;
    /** The paint whose colour it is. */
    except?: Swatch;
    onpick: (paint: Swatch) => void;
  }

  let { colour, finish, rack, except, onpick }: Props = $props();
  const MOST_SHOWN = 6;
  const OTHERS: Record<Finish, string> = {
    plain: 'Offer metallics, washes and primers too',
    metallic: 'Not only metallics',
    wash: 'Not only washes, inks and contrasts',
    primer: 'Not only primers',
    effect: 'Not only varnishes, mediums and effects',
  };
  let anyFinish = $state(false);
  const isOther = (paint: Swatch): boolean => !except || keyOf(paint) !== keyOf(except);
  const owned = $derived(paintsAtHand(rack).filter(isOther));
  const among = $derived(chosen ?? (owned.length > 0 ? 'owned' : 'all'));
  const pool = $derived(
    among === 'owned'
      ? owned
      : (paintList()?.paints ?? []).filter(
          (paint) => (among === 'all' || paint.brand === among) && isOther(paint),
        ),
  );
  const matches = $derived(
    nearestPaints<Swatch>(colour, pool, { most: MOST_SHOWN, finish: anyFinish ? undefined : finish }),
  );
</script>

<div class="nearest">
  <div class="row top">
    <h3 class="caps">Nearest</h3>
    <select aria-label="Nearest among" bind:value={() => among, (value) => (chosen = value)}>
      <option value="owned">That I own</option>
      <option value="all">Of any brand</option>
      {#each paintList()?.brands ?? [] as brand (brand)}<option>{brand}</option>{/each}
    </select>
  </div>
  <ol class="bare-list" aria-label="Nearest paints">
    {#each matches as { paint, distance }, index (index)}
      <li>
        <button type="button" onclick={() => onpick(paint)}>
          <span class="pair"><span style:background={colour}></span><span><Dab {paint} fill /></span></span>
          <span class="names">
            <strong class="truncate" dir="auto">{nameOf(paint)}</strong>
            <span class="hint truncate">{originOf(paint)}</span>
          </span>
          {#if among !== 'owned' && isAtHand(paint, rack)}<StockMark stock="owned" />{/if}
          <span class="gap hint figures" title="The CIEDE2000 difference">
            {likenessOf(distance)}<br />{showNumber(distance, {
              minimumFractionDigits: 1,
              maximumFractionDigits: 1,
            })}
          </span>
        </button>
      </li>
    {:else}
      <li class="hint">There is no such paint to compare it with.</li>
    {/each}
  </ol>
  <label class="row hint"><input type="checkbox" bind:checked={anyFinish} />{OTHERS[finish]}</label>
</div>

<style>
  .nearest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }

  .top {
    justify-content: space-between;
  }

  button {
    width: 100%;
    gap: var(--space-2);
    padding: 0.1875rem var(--space-1);
    border: 0;
    background: none;
    line-height: 1.2;
    text-align: start;
  }

  button:hover {
    background: var(--accent-wash);
  }

  .pair {
    display: grid;
    flex: none;
    grid-template-columns: 1rem 2.25rem;
    height: 2.125rem;
    overflow: hidden;
    border-radius: var(--radius);
    forced-color-adjust: none;
  }

  .names {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .gap {
    flex: none;
    text-align: end;
  }
</style>
