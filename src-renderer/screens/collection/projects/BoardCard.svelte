<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { OWNERSHIP_LABELS } from '#shared/collection/entry';
  import type { Stage } from '#shared/collection/stages';
  import type { Line } from '#shared/projects/board';
  import { isAwaited } from '#shared/projects/shopping';
  import EntryPicture from '../EntryPicture.svelte';

  interface Props {
    line: Line;
    count: number;
    /** There is none for figures still to buy. */
    stage?: Stage;
    next?: Stage;
    /** Whether it is the board's stop for Tab. */
    current: boolean;
    onfocus: () => void;
    onopen: () => void;
    onstep: () => void;
    ondrag: (begun: boolean) => void;
  }

  let { line, count, stage, next, current, onfocus, onopen, onstep, ondrag }: Props = $props();
  const { key, name, entry } = $derived(line);
  const note = $derived(entry && isAwaited(entry) ? OWNERSHIP_LABELS[entry.ownership] : '');

  function ondragstart({ dataTransfer }: DragEvent): void {
    dataTransfer?.setData('application/x-sandtable-card', key);
    ondrag(true);
  }
</script>

<li>
  <button
    type="button"
    class="card"
    draggable="true"
    data-key={key}
    tabindex={current ? 0 : -1}
    aria-label="{count} {name}, {stage?.name ?? (note || 'to buy')}"
    {onfocus}
    onclick={onopen}
    {ondragstart}
    ondragend={() => ondrag(false)}
  >
    {#if entry}<span class="picture"><EntryPicture {entry} size="1.5rem" /></span>{/if}
    <strong class="figures">{showNumber(count)}</strong>
    <span class="name"><bdi>{name}</bdi> <em class="hint">{note}</em></span>
  </button>
  {#if next}
    <button
      type="button"
      class="step hint"
      tabindex="-1"
      data-repeats
      title="Move one to {next.name}"
      aria-label="+1 to {next.name}: {name}"
      onclick={onstep}
    >
      +1
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
    container-type: inline-size;
  }

  button {
    border: 0;
    background: none;
    outline-offset: 0;
  }

  button:hover {
    background: var(--accent-wash);
  }

  .card {
    flex: 1;
    justify-content: start;
    min-width: 0;
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-2);
    line-height: 1.15;
    text-align: start;
    cursor: grab;
  }

  .name {
    min-width: 0;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .picture {
    display: grid;
    flex: none;
    grid-template: 2rem / 2rem;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
  }

  @container (width < 13rem) {
    .picture {
      display: none;
    }
  }

  .step {
    padding: 0 var(--space-2);
  }
</style>
