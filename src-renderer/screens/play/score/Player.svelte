<!-- @component One player of a scored game: their part of the sheet, their clock and their units. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { MINUTE } from '#shared/base/clock';
  import { additionsIn } from '#shared/engine/umpire';
  import { sideToPlay, type Table } from '#shared/tracker/scored/state';
  import ClockFace from '../../../parts/clock/ClockFace.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useGame } from '../open-game.svelte';
  import type { SideSheet } from '../sheet/sheet-view';
  import SidePanel from '../sheet/SidePanel.svelte';
  import type { Mover } from './moves.svelte';
  import UnitTile from './UnitTile.svelte';

  interface Props {
    sheet: SideSheet;
    table: Table;
    live: boolean;
    move: Mover;
    selected: string | null;
    onpick: (unit: string) => void;
  }

  /** How many units fit in a window of 1280 by 720 as tiles, and as rows in the usual type. */
  const MOST_TILES = 10;
  const MOST_IN_LARGE_TYPE = 20;

  let { sheet, table, live, move, selected, onpick }: Props = $props();
  const game = useGame();
  const { side, name, mission } = $derived(sheet);
  const { units } = $derived(table.setup.sides[side]!);
  const compact = $derived(units.length > MOST_TILES);
  const { marks } = $derived(additionsIn(table.state));
  const active = $derived(sideToPlay(table) === side);
  const limit = $derived(table.setup.sheet!.minutesEach * MINUTE);
  const goFirst = $derived(move({ is: 'first', side }));
  const isFirst = $derived(
    mission.sharedTurn && table.state.stage === 'playing' && table.state.first === side,
  );
</script>

<SidePanel {sheet} {active} disabled={!live}>
  {#snippet status()}
    {#if limit > 0}
      <button
        type="button"
        class="clock"
        title="Run {name}’s clock"
        aria-pressed={game.clocks.holder === side}
        disabled={!live || !!game.now.result}
        onclick={() => game.setClocks({ holder: side, running: true })}
      >
        <Timer aria-hidden="true" />
        <ClockFace clock={game.clocks.sides[side]!} {limit} label="Clock of {name}" />
      </button>
    {/if}
    {#if active || isFirst}<mark>{active ? 'To play' : 'First'}</mark>{/if}
    {#if goFirst}<Button small label="Go first this round: {name}" onclick={goFirst}>Go first</Button>{/if}
  {/snippet}
  {#if units.length > 0}
    <ul
      class={['bare-list', { compact, crowded: units.length > MOST_IN_LARGE_TYPE }]}
      aria-label="Units of {name}"
    >
      {#each units as unit (unit.id)}
        <UnitTile
          {unit}
          inPlay={table.state.units[unit.id]!}
          marks={marks[unit.id]}
          leads={units.find(({ id }) => id === unit.leads)?.name}
          selected={selected === unit.id}
          {move}
          {compact}
          hidden={game.hidden.includes(unit.id)}
          onpick={() => onpick(unit.id)}
        />
      {/each}
    </ul>
  {/if}
</SidePanel>

<style>
  .clock {
    min-height: 0;
    padding: 0 var(--space-1);
    border-color: var(--line);
    font-size: 1.25em;
    line-height: 1.25;
  }

  /* A finished game's clocks are still read. */
  .clock:disabled {
    opacity: 1;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  mark {
    padding: 0.0625em 0.5em;
    border-radius: var(--radius);
    font-weight: 700;
  }

  ul {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12.5rem), 1fr));
    grid-auto-rows: max-content;
    gap: 0.1875rem;
    min-height: 10rem;
    overflow: auto;
    font-size: var(--text-md);
  }

  .compact {
    grid-auto-rows: minmax(min-content, 2.5rem);
    gap: 0 0.1875rem;
    font-size: var(--text-sm);
  }

  .crowded {
    font-size: 0.75rem;
  }
</style>
