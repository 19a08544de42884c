<!-- @component Names what will change, before a thing in the bin is deleted for good. -->
<script lang="ts">
  import { consequencesOf } from '#shared/app/consequences';
  import { destroy } from '#shared/armies/bin';
  import { nameOf } from '#shared/base/names';
  import type { Binnable } from '#shared/records/bin';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { record, onclose }: { record: Binnable; onclose: () => void } = $props();
  const library = useLibrary();
  const change = $derived(destroy(record, library));

  function confirm(): void {
    void library.apply(change);
    onclose();
  }
</script>

<Dialog title="Delete {nameOf(record)} for good?" {onclose} onsubmit={confirm}>
  {#each consequencesOf(record, change, library) as { what, names }, index (index)}
    <div>
      <p>{what}</p>
      {#if names.length > 0}
        <ul>
          {#each names as name, index (index)}<li><bdi>{name}</bdi></li>{/each}
        </ul>
      {/if}
    </div>
  {:else}
    <p>Nothing else will change.</p>
  {/each}
  <p class="hint">You can undo this until you close the window. After that, only a backup has it.</p>
  {#snippet actions()}
    <Button data-autofocus onclick={onclose}>Keep it</Button>
    <Button variant="danger" type="submit">Delete for good</Button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin-block: var(--space-1) 0;
    overflow-wrap: anywhere;
  }
</style>
