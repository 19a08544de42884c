<script lang="ts">
  import Art from './Art.svelte';
  import CardStock, { type CardProps } from './CardStock.svelte';
  import Table from './Table.svelte';

  let { card, size, rules }: CardProps = $props();
  const { face } = $derived(card);
</script>

<CardStock {card} {size} {rules} kind="front box-label">
  <div class="panel">
    <div data-frame>
      <header>
        <h1 dir="auto" class={{ long: face.name.length > 18 }}>{face.name}</h1>
        <p><span dir="auto">{face.subtitle}</span> <span>{face.cost}</span></p>
      </header>
      {#each face.tables as table, index (index)}<Table {...table} />{/each}
    </div>
    <Art name={face.name} colour={card.colour} photo={card.photo} />
  </div>
</CardStock>
