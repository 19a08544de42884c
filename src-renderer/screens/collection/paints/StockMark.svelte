<!-- @component How a paint stands on the rack, by a shape and a word. -->
<script lang="ts">
  import BatteryLow from '@lucide/svelte/icons/battery-low';
  import Check from '@lucide/svelte/icons/check';
  import ShoppingBasket from '@lucide/svelte/icons/shopping-basket';
  import type { Stock } from '#shared/paints/records';
  import { STOCK_LABELS } from '#shared/paints/swatch';

  let { stock }: { stock: Stock } = $props();
  const Glyph = $derived({ owned: Check, low: BatteryLow, wanted: ShoppingBasket }[stock]);
</script>

<span class={stock}><Glyph aria-hidden="true" />{STOCK_LABELS[stock]}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }

  .low {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .wanted {
    background: var(--paper-sunk);
    color: var(--ink);
  }
</style>
