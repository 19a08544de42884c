<!-- @component The back of a card that has nothing more to say. -->
<script lang="ts">
  import Arms from './Arms.svelte';
  import CardStock, { type CardProps } from './CardStock.svelte';

  let { card, size, rules }: CardProps = $props();
</script>

<CardStock {card} {size} {rules} kind="cover">
  <div class="panel">
    <div class="art"><Arms name={card.face.name} colour={card.colour} /></div>
    <h1 dir="auto">{card.face.name} {card.tag}</h1>
  </div>
</CardStock>
