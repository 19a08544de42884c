<!-- @component What every face of a card has: its size, its colour, and whose it is. -->
<script lang="ts" module>
  import type { Card } from '#shared/print/job';
  import type { Size } from '#shared/rules/paper';

  export interface CardProps {
    card: Card;
    size: Size;
    rules: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CARD_SIZES } from '#shared/rules/paper';

  let { card, size, rules, kind, children }: CardProps & { kind: string; children: Snippet } = $props();

  // Type grows more slowly than the card, so that a larger card also holds more.
  const { width, height } = CARD_SIZES.standard;
  const scale = $derived(Math.min(size.width / width, size.height / height) ** 0.7);
</script>

<article
  class={['card tinted', kind, { 'of-datasheets': card.sheet, chance: card.chance }]}
  style="--colour: {card.colour}; --scale: {scale.toFixed(
    3,
  )}; --width: {size.width}mm; height: {size.height}mm"
>
  {@render children()}
  <footer>
    <span dir="auto">{card.army}</span><span data-folio></span><span dir="auto">{card.rules ?? rules}</span>
  </footer>
</article>
