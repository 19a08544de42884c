<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { OWNERSHIP_LABELS, quantityOf, type Entry } from '#shared/collection/entry';
  import { paintedOf } from '#shared/collection/stages';
  import { useCollection } from './collection.svelte';
  import EntryPicture from './EntryPicture.svelte';
  import StageBar from './StageBar.svelte';

  let { entry }: { entry: Entry } = $props();
  const collection = useCollection();
  const ticked = $derived(collection.isTicked(entry));
  const current = $derived(collection.opened?.id === entry.id);
</script>

<div class={['tile', { marked: ticked || current }]} data-entry={entry.id}>
  <button type="button" data-tile aria-current={current} onclick={() => collection.open(entry.id)}>
    <span class="picture"><EntryPicture {entry} size="4.5rem" /></span>
    <strong class="truncate" dir="auto">{nameOf(entry)}</strong>
    <span class="hint truncate">{[entry.army, entry.scale].filter(Boolean).join(' · ') || '\u00a0'}</span>
    <span class="progress hint figures">
      {#if entry.ownership === 'owned'}
        <StageBar counts={entry.counts} stages={collection.stages} />
        {paintedOf(entry, collection.stages)}/{quantityOf(entry)}<span class="visually-hidden">painted</span>
      {:else}
        <em>{OWNERSHIP_LABELS[entry.ownership]}</em>
      {/if}
    </span>
  </button>
  <input
    type="checkbox"
    aria-label="Tick {nameOf(entry)}"
    checked={ticked}
    onchange={() => collection.tick([entry], !ticked)}
  />
</div>

<style>
  .tile {
    position: relative;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0 0 var(--space-2);
    overflow: hidden;
    border-color: var(--line);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    text-align: start;
  }

  button:hover,
  .marked button {
    border-color: var(--accent);
  }

  .marked button {
    box-shadow: 0 0 0 1px var(--accent);
  }

  button > :not(.picture) {
    padding: 0 var(--space-3);
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 9rem;
    margin-bottom: var(--space-2);
    background: var(--paper-sunk);
  }

  .progress {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    width: 1.25rem;
    height: 1.25rem;
  }

  .tile:not(:hover, :focus-within) input:not(:checked) {
    opacity: 0;
  }
</style>
