<!-- @component Each side's score and figures beside the table, with where each stands told to screen readers. -->
<script lang="ts">
  import { veteranInWords } from '#shared/armies/veteran';
  import type { Force } from '#shared/engine/setup';
  import type { Marks } from '#shared/engine/umpire';
  import type { TableView } from '#shared/rules/table-view';
  import Boxes from '../../ui/Boxes.svelte';
  import { placeInWords } from './drawing';
  import Letter from './Letter.svelte';
  import type { Token } from './token';

  interface Props {
    view: TableView;
    sides: Force[];
    /** Who plays each side, where that needs saying. */
    players: (string | null)[];
    tokens: Token[];
    marks: Record<string, Marks>;
    pickable: (id: string) => boolean;
    onpick: (id: string) => void;
    oninspect: (id: string) => void;
  }

  let { view, sides, players, tokens, marks, pickable, onpick, oninspect }: Props = $props();
  const crowded = $derived(tokens.length > 12);
</script>

<!-- The side with the top edge comes first. -->
{#each [1, 0] as side (side)}
  {const { name, colour } = $derived(sides[side]!)}
  {const { counters, units } = $derived(view.sides[side]!)}
  <section aria-label={name} class={{ crowded }}>
    <header style:border-color={colour}>
      <h2 class="truncate" dir="auto">{name}</h2>
      {#if view.active === side}<strong class="go">To play</strong>{/if}
      <p class="hint">
        {[players[side], ...counters.map(({ label, value }) => `${label} ${value}`)]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </header>
    <ul class="bare-list">
      {#each units as { id, status, stats, tags, tracks } (id)}
        {const token = $derived(tokens.find((each) => each.id === id)!)}
        {const details = $derived(
          [
            stats,
            ...tags,
            veteranInWords(sides[side]!.units.find((unit) => unit.id === id) ?? {}),
            ...(marks[id]?.markers ?? []),
            marks[id]?.note,
          ].filter(Boolean),
        )}
        <li class={status}>
          <button
            type="button"
            tabindex="-1"
            title={[token.name, ...details].join('\n')}
            onclick={() => onpick(id)}
            oncontextmenu={(event) => (event.preventDefault(), oninspect(id))}
          >
            <Letter letter={id} {side} lit={pickable(id)} />
            <span class="name truncate">{token.name}</span>
            {#each tracks.slice(0, 1) as { label, left, of } (label)}<Boxes
                {label}
                total={of}
                {left}
              />{/each}
            <span class={['details truncate figures', { 'visually-hidden': crowded }]}>
              {details.join(' · ')}
            </span>
            {#if status !== 'out'}<span class="visually-hidden">{placeInWords(token.at)}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-bottom: 0.125rem;
    border-bottom: 0.1875rem solid;
  }

  h2 {
    font-size: var(--text-lg);
  }

  header p {
    grid-column: 1 / -1;
    line-height: 1.25;
  }

  .go {
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    background: var(--brass);
    color: var(--on-brass);
    font-size: var(--text-xs);
  }

  button {
    --box-size: 0.625rem;
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
    width: 100%;
    min-height: 1.5rem;
    padding: 0.125rem var(--space-1);
    border: 0;
    background: none;
    line-height: 1.15;
    text-align: start;
  }

  section:not(.crowded) button > :global(:first-child) {
    grid-row: span 2;
  }

  .crowded button {
    padding-block: 0;
    font-size: var(--text-sm);
  }

  button:hover,
  .acting button {
    background: var(--accent-wash);
  }

  .acting button {
    box-shadow: inset 0 0 0 0.125rem var(--accent);
  }

  .name {
    font-weight: 600;
  }

  .details {
    grid-column: 2 / -1;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  :is(.done, .out) .name {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 400;
  }

  .out .name {
    text-decoration: line-through;
  }
</style>
