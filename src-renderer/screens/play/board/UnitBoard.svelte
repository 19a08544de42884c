<!-- @component The table of any game without a board of its own: each side's score, and a tile for each unit. -->
<script lang="ts">
  import type { JsonObject } from '#shared/base/json';
  import { additionsIn } from '#shared/engine/umpire';
  import { viewFaceDown } from '#shared/solo/markers';
  import { useGame } from '../open-game.svelte';
  import UnitTile from './UnitTile.svelte';

  let {
    standing,
    live,
    oninspect,
  }: { standing: JsonObject; live: boolean; oninspect: (unit: string) => void } = $props();
  const game = useGame();
  const setup = $derived(game.setupAt(standing));
  const view = $derived(viewFaceDown(game.rules.game.view!(standing, setup), game.hidden));
  const { marks } = $derived(additionsIn(standing));
  const prompt = $derived(live ? game.now.prompt : null);
  const most = $derived(Math.max(...setup.sides.map(({ units }) => units.length)));
  const columns = $derived(most > 12 ? 5 : most > 6 ? 4 : 3);

  const optionFor = (unit: string): string | undefined =>
    prompt?.type === 'choice' ? prompt.options.find((option) => option.unit === unit)?.id : undefined;

  function pick(unit: string): void {
    const id = optionFor(unit);
    if (id === undefined) oninspect(unit);
    else game.act({ type: 'answer', answer: { type: 'option', id } });
  }
</script>

<div
  class={['sides', { crowded: most > 8 }]}
  style:--columns={columns}
  style:--least-text={most > 6 ? '1rem' : '1.25rem'}
>
  {#each view.sides as { counters, units }, side (side)}
    {const force = $derived(setup.sides[side]!)}
    <section aria-label={force.name} style:--side={force.colour}>
      <header>
        <h2 class="truncate" dir="auto">{force.name}</h2>
        {#if view.active === side}<strong class="go">To play</strong>{/if}
        <dl>
          {#each counters as { label, value }, index (index)}
            <div>
              <dt>{label}</dt>
              <dd class="figures">{value}</dd>
            </div>
          {/each}
        </dl>
      </header>
      <ul class="bare-list">
        {#each units as unit, index (unit.id)}
          {const isHidden = $derived(game.hidden.includes(unit.id))}
          <UnitTile
            {unit}
            fielded={isHidden
              ? { id: unit.id, name: 'Hidden unit', traits: {}, members: [] }
              : force.units[index]!}
            colour={force.colour}
            marks={isHidden ? undefined : marks[unit.id]}
            pickable={optionFor(unit.id) !== undefined}
            crowded={most > 8}
            onpick={() => pick(unit.id)}
            oninspect={() => oninspect(unit.id)}
          />
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    container-type: inline-size;
  }

  .crowded {
    gap: var(--space-2);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-bottom: var(--space-1);
    border-bottom: 0.1875rem solid var(--side);
  }

  h2 {
    line-height: 1.3;
  }

  .go {
    flex: none;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--brass);
    color: var(--on-brass);
  }

  dl,
  dl div {
    display: flex;
    flex: none;
    align-items: baseline;
    gap: var(--space-1);
  }

  dl {
    gap: var(--space-4);
    margin-left: auto;
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.2;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.375rem;
    /* On a large screen the tiles grow, to be read from across the table. */
    font-size: clamp(var(--least-text), min(7cqi / var(--columns), 2.5dvh), 2.25rem);
  }

  @container (width < 40rem) {
    header {
      flex-wrap: wrap;
      row-gap: 0;
    }

    dl {
      flex: 0 1 auto;
      flex-wrap: wrap;
      row-gap: 0;
    }

    ul {
      grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    }
  }
</style>
