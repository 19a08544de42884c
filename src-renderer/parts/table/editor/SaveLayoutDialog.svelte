<script lang="ts">
  import { freeName } from '#shared/base/names';
  import { layoutNamed, saveLayout } from '#shared/table/layouts/keep';
  import type { Board } from '#shared/table/terrain';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  let { board, onclose }: { board: Board; onclose: () => void } = $props();
  const library = useLibrary();
  const undo = useUndo();
  let typed = $state(freeName('My table', library.all('layout')));
  const name = $derived(typed.trim());

  function save(): void {
    if (!name) return;
    undo.offer(saveLayout(name, board, library), `${name} is saved.`);
    onclose();
  }
</script>

<Dialog title="Save the layout" {onclose} onsubmit={save}>
  <label class="stack">
    <strong>Name</strong>
    <input dir="auto" bind:value={typed} onfocus={(event) => event.currentTarget.select()} />
  </label>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!name}>
      {layoutNamed(name, library) ? 'Replace the layout of that name' : 'Save'}
    </Button>
  {/snippet}
</Dialog>

<style>
  label {
    gap: var(--space-1);
  }
</style>
