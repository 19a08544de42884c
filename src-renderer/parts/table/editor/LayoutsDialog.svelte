<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { moveToBin } from '#shared/records/bin';
  import { SMALL_TABLE } from '#shared/table/layouts/pieces';
  import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
  import type { Board } from '#shared/table/terrain';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Ground from '../Ground.svelte';

  let { onpick, onclose }: { onpick: (name: string, board: Board) => void; onclose: () => void } = $props();
  const library = useLibrary();
  const undo = useUndo();
  const saved = $derived(library.all('layout'));
</script>

{#snippet choice(name: string, board: Board, blurb: string, first = false)}
  <button type="button" data-autofocus={first || undefined} onclick={() => (onpick(name, board), onclose())}>
    <span class="plan"><Ground {board} /></span>
    <strong dir="auto">{name}</strong>
    <span class="hint">{blurb}</span>
  </button>
{/snippet}

<Dialog title="Layouts" wide {onclose}>
  {#if saved.length > 0}
    <h3 class="caps">Yours</h3>
    <ul class="bare-list">
      {#each saved as layout (layout.id)}
        <li>
          {@render choice(layout.name, layout.board, '')}
          <Button
            small
            icon={Trash}
            label="Delete {layout.name}"
            onclick={() => undo.offer(moveToBin([layout], library), `${layout.name} is in the bin.`)}
          />
        </li>
      {/each}
    </ul>
    <h3 class="caps">Ours</h3>
  {/if}
  <ul class="bare-list">
    {#each SAMPLE_LAYOUTS as { id, name, board, blurb }, index (id)}
      <li>{@render choice(name, board, blurb, index === 0)}</li>
    {/each}
    <li>{@render choice('An empty table', { ...SMALL_TABLE, terrain: [] }, 'To lay out for yourself.')}</li>
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-3);
  }

  li {
    position: relative;
  }

  li > :global(.button) {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }

  button {
    flex-direction: column;
    justify-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: var(--space-2);
    border-color: var(--line);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--accent-wash);
  }

  .plan {
    width: 10.5rem;
    height: 10.5rem;
    margin-bottom: var(--space-1);
  }

  strong {
    font: 700 var(--text-lg) var(--font-heading);
  }
</style>
