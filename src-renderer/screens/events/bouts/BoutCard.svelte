<!-- @component A bout as a button that selects it: a side above the other, or with `wide`, beside it. -->
<script lang="ts">
  import { seedIn } from '#shared/events/bracket';
  import { isKnockout, type Bout } from '#shared/events/model';
  import { sideName } from '#shared/events/words';
  import { SIDES } from '#shared/rules/one-on-one';
  import { useDesk } from '../desk.svelte';
  import Face from '../Face.svelte';
  import { followSelection } from './follow';
  import { describeBout, fallenFrom, markOf } from './marks';

  interface Props {
    bout: Bout;
    wide?: boolean;
    /** By entrant: a few words to show after its name. */
    notes?: ReadonlyMap<number, string>;
  }

  let { bout, wide = false, notes }: Props = $props();
  const desk = useDesk();
  const selected = $derived(desk.bout.id === bout.id);
  const words = $derived(describeBout(desk.view, bout));
  /** Beside a table's number and the points, a person's seed would be one figure too many. */
  const isSeeded = $derived(
    isKnockout(desk.view.event, bout.round) || !desk.view.event.entrants[bout.sides[0]!]!.person,
  );
</script>

<button
  type="button"
  class={[bout.status, { wide }]}
  aria-label={words}
  title={words}
  aria-current={selected}
  tabindex={selected ? 0 : -1}
  onclick={() => desk.select(bout.id)}
  {@attach selected && followSelection}
>
  {#each SIDES as side (side)}
    {const entrant = $derived(desk.view.event.entrants[bout.sides[side] ?? -1])}
    {const winner = $derived(bout.outcome?.winner)}
    <span class={['side', { won: winner === side, lost: winner === 1 - side }]}>
      {#if entrant}
        <span class={['figures', { seed: isSeeded }]}>
          {isSeeded ? seedIn(desk.view, bout, bout.sides[side]!) : ''}
        </span>
        <Face force={entrant.force} size={wide ? '1.375rem' : '1.215em'} />
        <bdi class={['name truncate', { dropped: entrant.dropped }]}>{entrant.force.name}</bdi>
        {#if notes}<span class="hint figures">{notes.get(bout.sides[side]!)}</span>{/if}
        <span class="mark figures">{markOf(bout, side)}</span>
      {:else if wide || bout.from[side].type === 'loser'}
        <span class="origin truncate">
          {wide ? sideName(desk.view, bout, side) : fallenFrom(desk.view, bout, side)}
        </span>
      {/if}
    </span>
  {/each}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0;
    overflow: hidden;
    font-size: 0.875em;
    text-align: start;
  }

  .wide {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: var(--text-md);
  }

  .waiting {
    border-style: dashed;
    background: var(--paper);
  }

  button:hover {
    border-color: var(--accent);
  }

  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 0.125rem var(--accent);
  }

  .side {
    display: flex;
    align-items: center;
    gap: 0.3125rem;
    height: 1.643em;
    padding: 0 0.375rem 0 0.125rem;
  }

  .side + .side {
    box-shadow: inset 0 1px var(--line);
  }

  .wide .side {
    gap: var(--space-2);
    height: 2rem;
    padding: 0 var(--space-3) 0 var(--space-1);
  }

  .wide .side + .side {
    box-shadow: inset 1px 0 var(--line);
  }

  .seed {
    min-width: 1.636em;
    color: var(--ink-soft);
    font-size: 0.786em;
    font-weight: 400;
    text-align: end;
  }

  .name {
    flex: 1;
    text-align: left;
  }

  :global(.twoLines) .side {
    height: 2.143em;
  }

  :global(.twoLines) .name {
    display: -webkit-box;
    font-size: 0.929em;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .wide .mark {
    min-width: 1.5rem;
    text-align: end;
  }

  .hint {
    flex: none;
    font-weight: 400;
  }

  .won {
    background: var(--accent-wash);
    font-weight: 700;
  }

  .lost,
  .origin {
    color: var(--ink-soft);
  }

  .origin {
    padding-left: var(--space-1);
    font-size: 0.857em;
    font-style: italic;
  }

  .dropped {
    text-decoration: line-through;
  }
</style>
