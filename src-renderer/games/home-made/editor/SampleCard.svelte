<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { alone, cardOf } from '#shared/games/home-made/builder/cards';
  import { byId } from '#shared/games/home-made/definition';
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import Card from '../../../parts/Card.svelte';
  import { useEditing } from './editing';

  const editing = useEditing();
  const { definition } = $derived(editing);
  const MOST_SPECIALS = 6;
  let chosen = $state('');

  /** The newest specials are those being worked on. */
  const usual = $derived({
    name: 'Sample',
    count: 1,
    stats: { specials: definition.specials.slice(-MOST_SPECIALS).map(({ id }) => id) },
  });
  const unit = $derived(byId(definition.kit, chosen) ?? usual);
  const face = $derived(
    cardOf(
      definition,
      alone({ ...unit, name: nameOf(unit), count: definition.shape === 'units' ? unit.count : 1 }),
    ),
  );
</script>

<section class="stack" aria-label="Sample card">
  <div class="row">
    <h2 class="caps">A card</h2>
    {#if definition.kit.length > 0}
      <select aria-label="Unit on the card" bind:value={chosen}>
        <option value="">Usual stats</option>
        {#each definition.kit as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
    {/if}
  </div>
  <Card {face} colour={HOUSE_COLOUR} />
</section>

<style>
  h2 {
    flex: 1;
  }
</style>
