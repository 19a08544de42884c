<!-- @component The score, the round and the clocks, for a television. It only watches. -->
<script lang="ts">
  import { MINUTE } from '#shared/base/clock';
  import { nameOf } from '#shared/base/names';
  import { openingId, present } from '#shared/engine/play';
  import type { Game } from '#shared/engine/records';
  import { ruleSetOfGame } from '#shared/rules/rule-sets';
  import { playOf, resultInWords } from '#shared/tracker/stored-games';
  import { useLibrary } from '../../../library/library';
  import ClockFace from '../../../parts/clock/ClockFace.svelte';
  import Display from '../../../parts/Display.svelte';
  import { sideSheets } from './sheet-view';

  let { game }: { game: Game } = $props();
  const library = useLibrary();
  const opening = $derived(library.get('opening', openingId(game.id)));
  const rules = $derived(ruleSetOfGame(game, opening, library));
  const { state, setup } = $derived(present(playOf(rules, game, library)));
  const view = $derived(rules.game.view?.(state, setup));
  const sheets = $derived(setup.sheet ? sideSheets(state, setup) : []);
  const { minutes, minutesEach } = $derived(setup.sheet ?? { minutes: 0, minutesEach: 0 });
</script>

<Display title={game.name}>
  <header>
    <h1>{resultInWords(game) ?? view?.clock.join(' · ') ?? game.name}</h1>
    {#if game.clocks}
      <p>
        {#if !game.clocks.whole.since && !game.result}<small>Paused</small>{/if}
        <ClockFace clock={game.clocks.whole} limit={minutes * MINUTE} label="Game clock" />
      </p>
    {/if}
  </header>
  <div
    class={['sides', { few: sheets.length === 2, many: sheets.length > 3 }]}
    style:--columns={sheets.length > 3 ? Math.ceil(sheets.length / 2) : sheets.length}
  >
    {#each sheets as { side, name, colour, plays, mission, column, reckoning, ahead } (side)}
      <section aria-label={name} class={{ active: view?.active === side }} style:--side={colour}>
        <h2 dir="auto">{name}</h2>
        <p class="plays truncate" dir="auto">{plays || '\u00a0'}</p>
        <output class="figures" aria-label="Total of {name}">{reckoning.total}</output>
        <p class="ahead">{ahead > 0 ? `ahead by ${ahead}` : '\u00a0'}</p>
        <p class="parts">
          {#each mission.resources as resource, at (resource.id)}
            <span><bdi>{nameOf(resource)}</bdi> <strong>{column.resources[at]}</strong></span>
          {/each}
          {#if game.clocks && minutesEach > 0}
            <strong>
              <ClockFace
                clock={game.clocks.sides[side]!}
                limit={minutesEach * MINUTE}
                label="Clock of {name}"
              />
            </strong>
          {/if}
        </p>
      </section>
    {/each}
  </div>
</Display>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }

  h1 {
    font-size: 3em;
    font-variant-numeric: lining-nums;
  }

  header p {
    font-size: 4em;
    line-height: 1;
    white-space: nowrap;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.4em;
  }

  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1.5em;
    font-size: 0.75em;
  }

  .few {
    font-size: 1em;
  }

  .many {
    font-size: 0.48em;
  }

  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: 0.5em 1em;
    border: 1px solid var(--line);
    border-top: 0.8em solid var(--side);
    border-radius: 0.8em;
    line-height: 1.15;
    text-align: center;
  }

  .active {
    outline: 0.4em solid var(--brass);
    background: var(--paper-raised);
  }

  h2 {
    font-size: 4em;
  }

  output {
    font-size: 14em;
    font-weight: 700;
    line-height: 0.95;
  }

  .plays {
    max-width: 100%;
  }

  .plays,
  .parts {
    color: var(--ink-soft);
    font-size: 1.8em;
    overflow-wrap: anywhere;
  }

  .ahead {
    color: var(--accent);
    font-size: 2.6em;
    font-weight: 700;
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 1.5em;
  }

  strong {
    color: var(--ink);
    font-size: 1.6em;
  }
</style>
