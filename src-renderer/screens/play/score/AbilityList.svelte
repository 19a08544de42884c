<!-- @component Abilities in full, with who has each, and a box for each use of a once-a-game one. -->
<script lang="ts">
  import type { PhasedAbility } from '#shared/armies/phases';
  import type { Ability } from '#shared/engine/datasheet';
  import { usesOf } from '#shared/tracker/scored/reminders';
  import { useGame } from '../open-game.svelte';

  interface Props {
    abilities: (Ability | PhasedAbility)[];
    side: number;
    used: readonly string[];
    idle: boolean;
  }

  let { abilities, side, used, idle }: Props = $props();
  /** What more units than this have is nearly the whole army's. */
  const MOST_NAMED = 5;
  const game = useGame();
</script>

<ul class="bare-list">
  {#each abilities as each, index (index)}
    <li>
      <p>
        <strong><bdi>{each.name}</bdi></strong>
        {#if 'units' in each && each.scope !== 'army' && each.units.length <= MOST_NAMED}
          <span class="hint"><bdi>{each.units.map(({ name }) => name).join(', ')}</bdi></span>
        {/if}
      </p>
      {#if 'units' in each && each.onceAGame}
        {#each usesOf(each) as { by, ability }, at (at)}
          <label>
            <input
              type="checkbox"
              disabled={idle}
              bind:checked={
                () => used.includes(ability),
                (used) => game.act({ type: 'sheet', edit: { is: 'use', side, ability, used } })
              }
            />
            <span>
              Used{#if by}&nbsp;by <bdi>{by}</bdi>{/if}
            </span>
          </label>
        {/each}
      {/if}
      <p class="text" dir="auto">{each.text}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.5rem;
    color: var(--caution);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .text {
    font-size: var(--text-sm);
    white-space: pre-line;
  }
</style>
