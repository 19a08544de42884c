<!-- @component One side's points, by line and by round. Any cell can be typed in, and the buttons add to this round's. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { MOST } from '#shared/engine/sheet/mission';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { useGame } from '../open-game.svelte';
  import type { SideSheet } from './sheet-view';

  let { sheet, disabled }: { sheet: SideSheet; disabled: boolean } = $props();
  const game = useGame();
  const { side, name, mission, round, column, reckoning } = $derived(sheet);
  const rounds = $derived(
    Array.from({ length: Math.max(reckoning.rounds.length, round) }, (_, at) => at + 1),
  );
  const hasButtons = $derived(!game.now.result && mission.lines.some(({ awards }) => awards.length > 0));
  const written = (line: number, round: number): number => column.scores[line]![round - 1] ?? 0;

  function score(line: number, round: number, points: number): void {
    if (points === written(line, round)) return;
    game.act({ type: 'sheet', edit: { is: 'score', side, line: mission.lines[line]!.id, round, points } });
  }

  /** Enter goes down the round's column, and out of the grid at its foot. */
  function goDown({ key, defaultPrevented, target, currentTarget }: KeyboardEvent): void {
    if (key !== 'Enter' || defaultPrevented || !(target instanceof HTMLInputElement)) return;
    const cells = [
      ...(currentTarget as Element).querySelectorAll<HTMLElement>(`[data-round="${target.dataset.round}"]`),
    ];
    const next = cells[cells.indexOf(target) + 1];
    if (next) next.focus();
    else target.blur();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears the keys of its fields) -->
<div class="grid" onkeydown={goDown}>
  <table aria-label="Scores of {name}">
    <thead>
      <tr>
        <th scope="col">Round</th>
        {#each rounds as each (each)}<th scope="col" class={{ now: each === round }}>{each}</th>{/each}
        <th scope="col" class="sum">Sum</th>
        {#if hasButtons}<th scope="col">Add</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each mission.lines as line, at (line.id)}
        {const label = $derived(column.names[at] || nameOf(line))}
        <tr>
          <th scope="row">
            {#if line.chosen}
              <TextField
                whole
                {disabled}
                aria-label="{nameOf(line)} of {name}"
                placeholder={nameOf(line)}
                title={column.names[at] || 'Type what you chose'}
                maxlength={MOST.name}
                value={column.names[at]!}
                onchange={(name) =>
                  game.act({ type: 'sheet', edit: { is: 'name', side, line: line.id, name } })}
              />
            {:else}<bdi>{label}</bdi>{/if}
          </th>
          {#each rounds as each (each)}
            {const points = $derived(written(at, each))}
            {const counted = $derived(reckoning.counted[at]![each - 1] ?? 0)}
            <td class={['cell', { now: each === round, capped: counted < points }]}>
              <NumberField
                {disabled}
                aria-label="{name}, {label}, round {each}"
                title={counted < points ? `Only ${counted} of ${points} count, because of a cap` : undefined}
                data-round={each}
                data-now={each === round ? side : undefined}
                size={2}
                min={-MOST.points}
                max={MOST.points}
                empty={0}
                value={points || null}
                onchange={(points) => score(at, each, points)}
              />
              {#if counted < points}<small>{counted}</small>{/if}
            </td>
          {/each}
          <td class="sum">
            <strong>{reckoning.lines[at]}</strong>{#if line.cap > 0}<span class="hint">/{line.cap}</span>{/if}
          </td>
          {#if hasButtons}
            <td class="awards" data-repeats>
              {#each line.awards as award, index (index)}
                <button
                  type="button"
                  {disabled}
                  aria-label="Add {award} to {label} for {name}"
                  onclick={() => score(at, round, written(at, round) + award)}
                >
                  {award < 0 ? `−${-award}` : `+${award}`}
                </button>
              {/each}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .grid {
    flex: none;
    container-type: inline-size;
    overflow-x: auto;
  }

  /* Five rounds and three buttons fit, down to the smallest text that is still easy to read. */
  table {
    width: 100%;
    font-size: clamp(0.75rem, 3.68cqi, 1em);
  }

  th,
  td {
    padding: 0.0625em;
    border: 0;
    text-align: center;
  }

  tr > :first-child {
    width: 100%;
    min-width: 5.9em;
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
  }

  th :global(input) {
    width: 100%;
    padding: 0;
    border-width: 0 0 1px;
    border-style: dashed;
    border-radius: 0;
    background: none;
    text-overflow: ellipsis;
  }

  .cell {
    position: relative;
  }

  .cell :global(input) {
    width: 1.65em;
    max-width: none;
    min-height: 0;
    padding: 0;
    border-color: var(--line);
    font-size: 1.25em;
    font-weight: 600;
    text-align: center;
  }

  .cell :global(.refusal) {
    position: fixed;
    z-index: 1;
    width: 12rem;
    padding: var(--space-1);
    border: 1px solid;
    background: var(--paper-raised);
  }

  .now {
    background: var(--accent-wash);
  }

  th.now {
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--accent);
    color: var(--on-accent);
  }

  .now :global(input) {
    border-color: var(--line-strong);
  }

  .capped :global(input:not(:focus)) {
    color: var(--ink-soft);
    font-weight: 400;
    text-decoration: line-through;
  }

  small {
    position: absolute;
    top: -0.2em;
    right: -0.1em;
    padding: 0 0.2em;
    border-radius: var(--radius);
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 700;
    line-height: 1.15;
    pointer-events: none;
  }

  .sum {
    min-width: 3.1em;
    white-space: nowrap;
  }

  strong {
    font-size: 1.25em;
  }

  .awards {
    font-size: 0.9375em;
    text-align: start;
    white-space: nowrap;
    word-spacing: -1em;
  }

  button {
    width: 2.15em;
    min-width: fit-content;
    min-height: 1.9em;
    margin-left: 0.125em;
    padding: 0 0.1em;
    font-weight: 600;
  }

  button:hover:enabled {
    background: var(--accent-wash);
  }
</style>
