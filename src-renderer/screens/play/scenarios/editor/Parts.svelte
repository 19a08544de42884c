<!-- @component A scenario's events or objectives, or one side's reinforcements. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { MOST, SCENARIO_PARTS, type Arrival } from '#shared/scenarios/scenario';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import { useEditing } from './editing';
  import { LISTS, type List } from './fields';
  import Fields from './Fields.svelte';
  import Units from './Units.svelte';

  let { list, side }: { list: List; side?: number } = $props();
  const library = useLibrary();
  const editing = useEditing();
  const { noun, article, fields } = $derived(LISTS[list]);
  const all: { id: string }[] = $derived(editing.scenario[list]);
  const shown = $derived(all.filter((part) => side === undefined || (part as Arrival).side === side));

  function set(id: string, changes: object, key?: string): void {
    const parts = all.map((part) => (part.id === id ? { ...part, ...changes } : part));
    editing.change({ [list]: parts }, key && `${id} ${key}`);
  }

  async function add(): Promise<void> {
    const id = library.newId();
    editing.change({ [list]: [...all, SCENARIO_PARTS[list].parse({ id, name: '', side })] });
    await tick();
    document.querySelector<HTMLElement>(`[data-part="${id}"] input`)?.focus();
  }
</script>

{#each shown as part, at (part.id)}
  <div class="panel stack" role="group" aria-label="{noun} {at + 1}" data-part={part.id}>
    <Fields
      fields={fields(editing, part)}
      values={part}
      onchange={(changes, key) => set(part.id, changes, key)}
    />
    {#if list === 'arrivals'}
      <Units units={(part as Arrival).units} onchange={(units) => set(part.id, { units })} />
    {/if}
    <span class="remove">
      <Button
        small
        variant="quiet"
        icon={Trash}
        label="Remove {noun} {at + 1}"
        onclick={() => editing.change({ [list]: all.filter(({ id }) => id !== part.id) })}
      />
    </span>
  </div>
{/each}
<div><Button icon={Plus} disabled={all.length >= MOST[list]} onclick={add}>Add {article} {noun}</Button></div>

<style>
  .panel {
    position: relative;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-6) var(--space-3) var(--space-3);
  }

  .remove {
    position: absolute;
    top: var(--space-2);
    right: var(--space-1);
  }
</style>
