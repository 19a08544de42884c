<!-- @component The options of what was chosen for one option. Several that are alike can be set apart. -->
<script lang="ts">
  import { called } from '#shared/armies/lists/outline';
  import { remove, splitOff } from '#shared/catalogues/edits';
  import type { Selection } from '#shared/catalogues/evaluation';
  import Button from '../../../ui/Button.svelte';
  import Attachments from './Attachments.svelte';
  import { useBuilding } from './building';
  import Options from './Options.svelte';

  /** `named` is for when they stand apart from their option's line. */
  let { chosen, splits, named = false }: { chosen: Selection[]; splits: boolean; named?: boolean } = $props();
  const building = useBuilding();

  function setApart({ id, name }: Selection): void {
    building.edit(`Set apart one ${name}`, (game, list) => splitOff(game, list, id).list);
  }

  function dismiss({ id, name }: Selection): void {
    building.edit(`Remove ${name}`, (game, list) => remove(game, list, id));
  }
</script>

{#each chosen as one, place (`${one.entry} ${place}`)}
  {const several = $derived(one.amount > 1)}
  <div class={['option-wide', { named }]} role="group" aria-label="Options of {called(one)}">
    {#if named || several || chosen.length > 1}
      <div class="row">
        <span class="caps" dir="auto">{several ? `Each of ${one.amount} × ` : ''}{called(one)}</span>
        {#if several && splits}
          <Button small onclick={() => setApart(one)}>Make one different</Button>
        {:else if chosen.length > 1}
          <Button small onclick={() => dismiss(one)}>Remove this one</Button>
        {/if}
      </div>
    {/if}
    <Attachments selection={one} />
    <Options selection={one} />
  </div>
{/each}

<style>
  .caps {
    font-variant-numeric: lining-nums;
  }

  [role='group'] {
    margin: 0 0 var(--space-1) 0.6875rem;
    padding-left: var(--space-3);
    border-left: 0.125rem solid var(--line);
    font-size: 0.9375rem;
  }

  [role='group'].named {
    margin: var(--space-3) 0 0 var(--space-1);
  }
</style>
