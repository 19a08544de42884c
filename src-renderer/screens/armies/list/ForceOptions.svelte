<!-- @component For a selected force: what is amiss with it, and the list's limits in currencies other than points. -->
<script lang="ts">
  import type { Section } from '#shared/armies/lists/outline';
  import { showNumber } from '#shared/base/locale';
  import { setLimit } from '#shared/catalogues/edits';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { useBuilding } from './building';
  import Faults from './Faults.svelte';

  let { section }: { section: Section } = $props();
  const building = useBuilding();
  const NO_LIMIT = -1;

  const { currencies, problems } = $derived(building.evaluation);
  const others = $derived(
    currencies.filter(
      (each) => each !== building.points && (each.limit !== undefined || (!each.hidden && each.total !== 0)),
    ),
  );

  function limitTo(id: string, name: string, limit: number): void {
    building.edit(`Change the limit of ${name}`, (game, list) => setLimit(game, list, id, limit));
  }
</script>

<p class="hint" dir="auto">
  A force of {section.force.catalogue.name}. Click a unit under Add to put it in this force.
</p>
<Faults problems={problems.filter(({ at }) => at === section.force.id)} />
{#if !section.parent}
  {#each others as { id, name, total, limit } (id)}
    <label class="row">
      <span>The army has {showNumber(total)} {name}, and its limit is</span>
      <NumberField
        value={limit ?? null}
        min={0}
        step="any"
        empty={NO_LIMIT}
        placeholder="none"
        onchange={(value) => limitTo(id, name, value)}
      />
    </label>
  {/each}
{/if}
