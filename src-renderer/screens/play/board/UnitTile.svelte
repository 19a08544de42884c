<script lang="ts">
  import { veteranInWords } from '#shared/armies/veteran';
  import type { Unit } from '#shared/engine/setup';
  import type { Marks } from '#shared/engine/umpire';
  import type { UnitView } from '#shared/rules/table-view';
  import Portrait from '../../../parts/photos/Portrait.svelte';
  import Boxes from '../../../ui/Boxes.svelte';

  interface Props {
    unit: UnitView;
    fielded: Unit;
    colour: string;
    marks: Marks | undefined;
    /** Whether its letter answers the prompt. */
    pickable: boolean;
    crowded: boolean;
    onpick: () => void;
    oninspect: () => void;
  }

  let { unit, fielded, colour, marks, pickable, crowded, onpick, oninspect }: Props = $props();
  const STATUS = { ready: null, acting: 'acting', targeted: 'target', done: null, out: null };
  const tags = $derived([STATUS[unit.status], ...unit.tags].filter(Boolean).join(' · '));
  const [first] = $derived(fielded.members);
  const own = $derived([...(marks?.markers ?? []), marks?.note].filter(Boolean).join(' · '));
  /** A single count needs no name, and leaves room for the tags beside it. */
  const terse = $derived(crowded && unit.tracks.length === 1);
  const MOST_BOXES = 5;

  /** The focus stays at the prompt, or Enter would open this unit's card again when it has been closed. */
  const keepFocusAway = (event: Event): void => event.preventDefault();

  function inspect(event: Event): void {
    event.preventDefault();
    oninspect();
  }
</script>

<li class={[unit.status, { pickable, crowded }]}>
  <button
    type="button"
    tabindex="-1"
    title={[fielded.name, unit.stats, tags, veteranInWords(fielded), own].filter(Boolean).join('\n')}
    onmousedown={keepFocusAway}
    onclick={onpick}
    oncontextmenu={inspect}
  >
    <span class="head">
      <span class="letter">{unit.id}</span>
      <span class="name truncate">{fielded.name}</span>
      {#if !crowded}<span class="portrait">
          <Portrait name={fielded.name} profileId={first?.profileId} {colour} size="1.75em" />
        </span>{/if}
    </span>
    <span class="stats figures" style:--letters={unit.stats.length}>{unit.stats}</span>
    <span class={['tracks', { terse }]}>
      {#each unit.tracks as { label, left, of } (label)}
        <span class="track figures">
          {#if of <= MOST_BOXES}
            <Boxes {label} total={of} {left} />
          {:else}
            <span><strong>{left}</strong>/{of}</span>
          {/if}
          <span class={['hint', { 'visually-hidden': terse }]}>{label}</span>
        </span>
      {/each}
      {#if tags}<span class="tags truncate">{tags}</span>{/if}
    </span>
    {#if fielded.veteran}<span class="hint truncate" dir="auto">{veteranInWords(fielded)}</span>{/if}
    {#if own}<span class="own truncate" dir="auto">{own}</span>{/if}
  </button>
</li>

<style>
  li {
    container-type: inline-size;
  }

  button {
    --box-size: 1em;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.125rem;
    width: 100%;
    height: 100%;
    padding: var(--space-2);
    border-color: var(--line);
    font-size: inherit;
    line-height: 1.2;
    text-align: start;
  }

  .crowded button {
    --box-size: 0.875rem;
    gap: 0;
    padding: var(--space-1) 0.375rem;
  }

  .head,
  .tracks,
  .track {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  .track {
    flex: none;
  }

  .tracks:not(.terse) {
    flex-wrap: wrap;
    gap: 0.125rem var(--space-3);
  }

  .letter {
    flex: none;
    min-width: 1.5em;
    border: 0.125rem solid var(--side);
    border-radius: var(--radius);
    font-size: 1em;
    font-weight: 700;
    text-align: center;
  }

  .name {
    flex: 1;
    font-size: 1.1875em;
    font-weight: 600;
  }

  .portrait {
    display: contents;
  }

  /* The name needs the room more than the picture does. */
  @container (width < 13em) {
    .portrait {
      display: none;
    }
  }

  .track strong {
    font-size: 1.1875em;
  }

  /* A long stat line shrinks to fit its tile, and wraps once it is as small as can be read. */
  .stats {
    font-size: clamp(0.875rem, 165cqi / var(--letters), 1em);
  }

  .crowded .stats {
    font-size: 0.9375rem;
  }

  .tags,
  .own {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .own {
    color: var(--caution);
  }

  .pickable button {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  .pickable .letter {
    border-color: var(--ink);
    background: var(--brass);
    color: var(--on-brass);
  }

  .acting button,
  .targeted button {
    background: var(--accent-wash);
    outline: 0.1875rem solid var(--accent);
    outline-offset: -0.125rem;
  }

  .targeted button {
    background: var(--danger-wash);
    outline: 0.1875rem dashed var(--danger);
  }

  .done button,
  .out button {
    background: var(--paper-sunk);
    color: var(--ink-soft);
  }

  .out button {
    border-style: dashed;
    background: none;
  }

  .out .name {
    text-decoration: line-through;
  }
</style>
