<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { colourInWords } from '#shared/paints/colour';
  import type { Paint, Swatch } from '#shared/paints/records';
  import { originOf, STOCK_LABELS } from '#shared/paints/swatch';
  import Dab from '../../../parts/paints/Dab.svelte';
  import StockMark from './StockMark.svelte';

  interface Props {
    paint: Swatch;
    /** Its record on the rack. */
    pot?: Paint;
    /** It is the one that Tab stops at. */
    atCursor: boolean;
    opened: boolean;
    /** Shows the box that says whether it is owned. */
    ticks: boolean;
    /** Its heading already gives its brand and range. */
    inRange: boolean;
    /** Given its button whenever it comes to be at the cursor. */
    keepFocus: (button: HTMLElement) => void;
    onopen: () => void;
    ontick: () => void;
    onfocus: () => void;
  }

  let { paint, pot, atCursor, opened, ticks, inRange, keepFocus, onopen, ontick, onfocus }: Props = $props();
  const shown = $derived(pot ?? paint);
  const words = $derived(colourInWords(shown.colour));
</script>

<div class={{ opened, wanted: pot?.stock === 'wanted' }} onfocusin={onfocus}>
  <button
    type="button"
    data-paint
    tabindex={atCursor ? 0 : -1}
    aria-current={opened}
    title={[nameOf(paint), originOf(paint)].filter(Boolean).join('\n')}
    onclick={onopen}
    {@attach atCursor && keepFocus}
  >
    <span class="patch"><Dab paint={shown} fill /></span>
    <strong dir="auto">{nameOf(paint)}</strong>
    <span class="hint truncate">
      {(inRange ? paint.code : originOf(paint.code ? { ...paint, range: '' } : paint)) || words}
    </span>
    <span class="visually-hidden">{words}{pot ? '' : ', not on the rack'}</span>
    {#if pot}
      {#if pot.stock === 'owned'}
        <span class="visually-hidden">{STOCK_LABELS.owned}</span>
      {:else}
        <span class="mark"><StockMark stock={pot.stock} /></span>
      {/if}
      {#if pot.pots && pot.pots > 1}<span class="pots figures">×{pot.pots}</span>{/if}
    {/if}
  </button>
  {#if ticks}
    <label data-repeats>
      <input
        type="checkbox"
        tabindex="-1"
        aria-label="Own {nameOf(paint)}"
        bind:checked={() => !!pot && pot.stock !== 'wanted', ontick}
      />
    </label>
  {/if}
</div>

<style>
  div {
    position: relative;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 0.1875rem 0.1875rem var(--space-1);
    border-color: var(--line);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    font-size: var(--text-sm);
    line-height: 1.25;
    text-align: start;
  }

  /* A line is hidden until it has been measured, and what is hidden cannot take the focus. */
  button[tabindex='0'] {
    visibility: visible;
  }

  button:hover {
    border-color: var(--line-strong);
  }

  .wanted button {
    border: 1px dashed var(--line-strong);
    background: none;
    box-shadow: none;
  }

  .opened button {
    border: 1px solid var(--accent);
    box-shadow: 0 0 0 0.125rem var(--accent);
  }

  .patch {
    height: 3.5rem;
    margin-bottom: var(--space-1);
    border-radius: 0.3125rem;
  }

  strong,
  .hint {
    padding: 0 0.1875rem;
    overflow-wrap: anywhere;
  }

  .hint {
    font-size: var(--text-xs);
  }

  .mark {
    position: absolute;
    top: 2.3rem;
    left: 0.4375rem;
  }

  .pots {
    position: absolute;
    top: 0.4375rem;
    left: 0.4375rem;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--paper-raised);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  label {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    padding: 0.3125rem 0.3125rem 0.375rem 0.375rem;
    border-radius: 0 var(--radius-lg);
    cursor: pointer;
  }

  input {
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 2px;
    box-shadow: 0 0 0 2px var(--paper-raised);
    cursor: inherit;
  }
</style>
