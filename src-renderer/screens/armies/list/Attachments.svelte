<!-- @component The units that a leader may join, and whatever else a selection may point at. -->
<script lang="ts">
  import { called } from '#shared/armies/lists/outline';
  import { attachmentsOf } from '#shared/catalogues/attachments';
  import { attach } from '#shared/catalogues/edits';
  import type { Selection } from '#shared/catalogues/evaluation';
  import { useBuilding } from './building';
  import Tick from './Tick.svelte';

  let { selection }: { selection: Selection } = $props();
  const id = $props.id();
  const building = useBuilding();
  const attachments = $derived(attachmentsOf(building.game, building.list, selection.id));

  function point(association: string, targets: string[]): void {
    building.edit(`${targets.length > 0 ? 'Attach' : 'Detach'} ${called(selection)}`, (game, list) =>
      attach(game, list, selection.id, association, targets),
    );
  }
</script>

{#each attachments as { association, name, max, candidates } (association)}
  {const chosen = $derived(candidates.filter(({ attached }) => attached).map((each) => each.id))}
  {const radio = $derived(max === 1 && chosen.length <= 1 ? `${id} ${association}` : undefined)}
  <fieldset class="option-group" role={radio && 'radiogroup'}>
    <legend><strong>{name}</strong></legend>
    <div class="option-grid">
      {#if candidates.length === 0}
        <p class="hint">The list has no unit for it yet.</p>
      {:else if radio}
        <Tick {radio} name="None" checked={chosen.length === 0} onchange={() => point(association, [])} />
      {/if}
      {#each candidates as other (other.id)}
        {const rest = $derived(radio ? [] : chosen.filter((each) => each !== other.id))}
        <Tick
          {radio}
          name={building.names.get(other.id) ?? other.name}
          checked={other.attached}
          onchange={(on) => point(association, on ? [...rest, other.id] : rest)}
        />
      {/each}
    </div>
  </fieldset>
{/each}
