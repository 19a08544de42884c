<!-- @component The back of a card that has nothing more to say. -->
<script lang="ts">
  import Art from './Art.svelte';
  import CardStock, { type CardProps } from './CardStock.svelte';

  let { card, size, rules }: CardProps = $props();
</script>

<CardStock {card} {size} {rules} kind="cover">
  <div class="panel">
    <Art name={card.face.name} colour={card.colour} />
    <h1 class={{ long: card.face.name.length > 30 }}>{card.face.name} {card.tag}</h1>
  </div>
</CardStock>
