<script lang="ts">
  import { veteranInWords } from '#shared/armies/veteran';
  import type { Unit } from '#shared/engine/setup';
  import type { Marks } from '#shared/engine/umpire';
  import { UNDER_A_MARKER } from '#shared/solo/markers';
  import { exposed, modelsLeft, tracksOf } from '#shared/tracker/models';
  import { nextHealed } from '#shared/tracker/scored/damage';
  import type { UnitInPlay } from '#shared/tracker/scored/state';
  import Stepper from '../sheet/Stepper.svelte';
  import type { Mover } from './moves.svelte';

  interface Props {
    unit: Unit;
    inPlay: UnitInPlay;
    marks: Marks | undefined;
    /** The name of the unit that it has joined. */
    leads: string | undefined;
    selected: boolean;
    /** One row, so that a large army is all in view. */
    compact: boolean;
    hidden: boolean;
    move: Mover;
    onpick: () => void;
  }

  let { unit, inPlay, marks, leads, selected, compact, hidden, move, onpick }: Props = $props();
  const out = $derived(modelsLeft(inPlay) === 0);
  const on = (is: 'wound' | 'heal', group: UnitInPlay['groups'][number] | undefined): ReturnType<Mover> =>
    group && move({ is, unit: unit.id, member: inPlay.groups.indexOf(group) });
</script>

<li class={{ out, selected, compact }}>
  <button type="button" class="name" aria-pressed={selected} onclick={onpick}><bdi>{unit.name}</bdi></button>
  {#if hidden}
    <p class="hint">{UNDER_A_MARKER}</p>
  {:else}
    <div class="strength">
      <p class="figures">
        {#if out}{compact ? 'Out' : 'Destroyed'}{:else}
          {#each tracksOf(inPlay) as { label, left, of } (label)}
            <span>
              <strong class={{ hurt: left < of }}>{left}</strong>/{of}
              {#if !compact}{label === 'Models' ? 'models' : 'wounds'}{:else if label !== 'Models'}W{/if}
            </span>
          {/each}
        {/if}
      </p>
      <Stepper
        labels={[`Wound ${unit.name}`, `Give a wound back to ${unit.name}`]}
        less={on('wound', exposed(inPlay))}
        more={on('heal', nextHealed(inPlay))}
      />
    </div>
    {#if !out && unit.veteran}<p class="marks hint" dir="auto">{veteranInWords(unit)}</p>{/if}
    {#if !out && (leads || marks?.markers.length || marks?.note)}
      <p class="marks">
        {#each marks?.markers ?? [] as marker, index (index)}<mark dir="auto">{marker}</mark>{/each}
        {#if leads}<span class="hint">with <bdi>{leads}</bdi></span>{/if}
        {#if marks?.note}<span class="hint" dir="auto">{marks.note}</span>{/if}
      </p>
    {/if}
  {/if}
</li>

<style>
  li {
    position: relative;
    padding: 0.125rem 0.1875rem 0.1875rem 0.375rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    overflow-wrap: anywhere;
  }

  .selected {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .name {
    display: block;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    line-height: 1.1;
    text-align: start;
  }

  /* The whole tile opens the datasheet, but for its two buttons. */
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .strength {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .strength > :global(span) {
    position: relative;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.375rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  strong {
    color: var(--ink);
    font-size: 1.0625rem;
  }

  .hurt {
    color: var(--danger);
  }

  .marks {
    align-items: baseline;
    gap: 0.125rem var(--space-1);
    margin-top: 0.125rem;
  }

  .marks .hint {
    font-size: inherit;
  }

  mark {
    padding: 0.0625rem var(--space-1);
    border-radius: var(--radius);
    font-weight: 600;
  }

  .out:not(.selected) {
    border-style: dashed;
    background: none;
  }

  .out .name {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .compact {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    column-gap: 0.125rem;
    padding: 0 0 0 0.25rem;
    border-width: 0 0 1px;
    border-radius: 0;
  }

  .compact .name {
    line-height: 1;
  }

  .compact .strength {
    gap: 0.1875rem;
  }

  .compact .strength > :global(span) {
    gap: 0;
  }

  .compact .strength :global(button) {
    width: 1.5rem;
    min-width: 0;
    height: 1.5rem;
    min-height: 0;
    padding: 0;
  }

  .compact p {
    font-size: 0.75rem;
    line-height: 1;
  }

  .compact .figures {
    flex-direction: column;
    align-items: end;
    white-space: nowrap;
  }

  .compact strong {
    font-size: inherit;
  }

  .compact .marks {
    grid-column: 1 / -1;
    margin: 0 0 0.125rem;
  }

  .compact mark {
    padding-block: 0;
  }
</style>
