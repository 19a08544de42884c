<script lang="ts">
  import { onDestroy } from 'svelte';
  import { messageOf } from '#shared/base/failure';
  import { some } from '#shared/base/words';
  import { addGameData, planGameData } from '#shared/catalogues/library/add';
  import {
    additionInWords,
    missingInWords,
    sizeInWords,
    straysInWords,
  } from '#shared/catalogues/library/wording';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';
  import Factions from './Factions.svelte';

  let { imported, onback, onclose }: PreviewProps<'gameData'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const toasts = useToasts();
  const plan = $derived(planGameData(imported.packed, library));
  const fresh = $derived(plan.additions.filter(({ is }) => is !== 'present'));
  let storing = $state.raw<AbortController | null>(null);
  let fraction = $state(0);

  async function confirm(): Promise<void> {
    if (storing || plan.additions.length === 0) return;
    const { signal } = (storing = new AbortController());
    try {
      const onProgress = (done: number): void => void (fraction = done);
      const { change } = await addGameData(imported.packed, library, { signal, onProgress });
      const names = some(fresh.map(({ name }) => name));
      if (change.put.length > 0)
        undo.offer(change, `Added ${names}. To build a list, go to Armies and click New army.`);
      onclose();
    } catch (error) {
      if (!signal.aborted) toasts.warn(`Nothing was added. ${messageOf(error)}`);
      storing = null;
    }
  }

  onDestroy(() => storing?.abort());
</script>

<Dialog title="Add game data" wide {onclose} onsubmit={confirm}>
  {#each plan.additions as addition, index (index)}
    <section class="panel stack">
      <div class="row">
        <h3 dir="auto">{addition.name}</h3>
        <span class="hint">{sizeInWords(addition)}</span>
      </div>
      <p>{additionInWords(addition)}</p>
      <Factions edition={addition} />
      <Warnings warnings={missingInWords(addition)} />
    </section>
  {/each}
  <Warnings warnings={straysInWords(plan)} />
  {#if storing}<Progress
      label="Storing it in your library"
      {fraction}
      oncancel={() => storing?.abort()}
    />{/if}
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit" disabled={plan.additions.length === 0}>
      {fresh.length > 0 || plan.additions.length === 0 ? 'Add' : 'Done'}
    </Button>
  {/snippet}
</Dialog>
