<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { copy } from '#shared/base/json';
  import { changeStages } from '#shared/collection/painting';
  import type { Stage } from '#shared/collection/stages';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { useCollection } from '../collection.svelte';
  import ChangeDialog from './ChangeDialog.svelte';
  import Reorder from './Reorder.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  let stages = $state(copy(collection.stages));
  const heirs = $state<Record<string, string>>({});
  const removed = $derived(collection.stages.filter(({ id }) => stages.every((stage) => stage.id !== id)));

  /** Unless the user says otherwise, the nearest stage that is painted or not as it was, so that totals stay. */
  function heirOf(gone: Stage): string {
    const place = ({ id }: Stage): number => collection.stages.findIndex((stage) => stage.id === id);
    const distance = (stage: Stage): number =>
      Math.abs(place(stage) - place(gone)) +
      (stage.painted === gone.painted ? 0 : collection.stages.length + 1);
    return (
      stages.find(({ id }) => id === heirs[gone.id]) ??
      stages.toSorted((a, b) => distance(a) - distance(b))[0]!
    ).id;
  }

  const change = (): Change =>
    changeStages(stages, new Map(removed.map((gone) => [gone.id, heirOf(gone)])), library);
  const add = (): unknown => stages.push({ id: library.newId(), name: '', painted: stages.at(-1)!.painted });
  const focusIfNew = (input: HTMLInputElement): void => void (input.value === '' && input.focus());
</script>

<ChangeDialog title="Painting stages" verb="Change the stages" {change} {onclose}>
  <p class="hint">From first to last. New figures start at the first.</p>
  <ol class="bare-list stack">
    {#each stages as stage, at (stage.id)}
      <li class="row">
        <input
          class="name"
          aria-label="Stage {at + 1}"
          dir="auto"
          bind:value={stage.name}
          {@attach focusIfNew}
        />
        <label class="row hint">
          <input type="checkbox" bind:checked={stage.painted} />Counts as painted
        </label>
        <Reorder name={stage.name} items={stages} {at} onchange={(items) => (stages = items)} />
        <Button
          small
          variant="quiet"
          icon={Trash}
          label="Remove {stage.name}"
          disabled={stages.length === 1}
          onclick={() => stages.splice(at, 1)}
        />
      </li>
    {/each}
  </ol>
  <div><Button icon={Plus} onclick={add}>Add a stage</Button></div>
  {#each removed as gone (gone.id)}
    <label class="row">
      Figures at {gone.name} go to
      <select bind:value={() => heirOf(gone), (id) => (heirs[gone.id] = id)}>
        {#each stages as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</ChangeDialog>

<style>
  ol {
    gap: var(--space-1);
  }

  .name {
    flex: 1 1 6rem;
  }
</style>
