<!-- @component An empty continuation card, for what the one before it could not hold. -->
<script lang="ts">
  import CardStock, { type CardProps } from './CardStock.svelte';

  let { card, size, rules }: CardProps = $props();
</script>

<CardStock {card} {size} {rules} kind="run-on">
  <div class="panel">
    <header>
      <h1>{card.face.name} {card.tag}</h1>
      <i>continued</i>
    </header>
    <div data-frame></div>
  </div>
</CardStock>
