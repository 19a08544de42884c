<!-- @component One side's part of the score sheet, in a game of any rule set. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import type { SheetEdit } from '#shared/engine/sheet/mission';
  import { useGame } from '../open-game.svelte';
  import Hand from './Hand.svelte';
  import ScoreGrid from './ScoreGrid.svelte';
  import type { SideSheet } from './sheet-view';
  import Stepper from './Stepper.svelte';

  interface Props {
    sheet: SideSheet;
    disabled: boolean;
    /** It is this side's turn. */
    active?: boolean;
    /** Stands under the name. */
    status?: Snippet;
    children?: Snippet;
  }

  let { sheet, disabled, active = false, status, children }: Props = $props();
  const game = useGame();
  const { side, name, colour, plays, mission, column, reckoning, ahead } = $derived(sheet);
  const write = (edit: SheetEdit): void => void game.act({ type: 'sheet', edit });
</script>

<section aria-label={name} class={{ active }} style:--side={colour}>
  <header>
    <div class="who">
      <div class="names">
        <h2 dir="auto">{name}</h2>
        {#if plays}<span class="hint truncate" dir="auto" title={plays}>{plays}</span>{/if}
      </div>
      <div class="row">{@render status?.()}</div>
    </div>
    {#if ahead > 0}<p class="ahead figures">ahead by <strong>{ahead}</strong></p>{/if}
    <output class="figures" aria-label="Total of {name}">{reckoning.total}</output>
  </header>
  {#if mission.lines.length > 0}<ScoreGrid {sheet} {disabled} />{/if}
  {#if mission.resources.length + mission.bonuses.length > 0}
    <div class="extras row">
      {#each mission.resources as resource, at (resource.id)}
        {const left = $derived(column.resources[at]!)}
        {const set = (left: number): void => write({ is: 'resource', side, resource: resource.id, left })}
        <span class="row">
          <bdi>{nameOf(resource)}</bdi>
          <Stepper
            labels={[
              `Spend one of ${name}’s ${nameOf(resource)}`,
              `Add one to ${name}’s ${nameOf(resource)}`,
            ]}
            less={!disabled && left > 0 && (() => set(left - 1))}
            more={!disabled && (() => set(left + 1))}
          >
            <output class="left figures" aria-label="{nameOf(resource)} of {name}">{left}</output>
          </Stepper>
        </span>
      {/each}
      {#each mission.bonuses as bonus, at (bonus.id)}
        <label class="row">
          <input
            type="checkbox"
            {disabled}
            bind:checked={
              () => column.bonuses[at]!, (earned) => write({ is: 'bonus', side, bonus: bonus.id, earned })
            }
          />
          <span><bdi>{nameOf(bonus)}</bdi> <span class="hint">{bonus.points}</span></span>
        </label>
      {/each}
    </div>
  {/if}
  {#if mission.cards.length > 0}<Hand {sheet} {disabled} />{/if}
  {@render children?.()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    min-width: 0;
    padding: 0.2em 0.5em 0.5em;
    border: 1px solid var(--line);
    border-top: 0.375rem solid var(--side);
    border-radius: var(--radius-lg);
  }

  .active {
    outline: 0.125rem solid var(--brass);
    background: var(--paper-raised);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
  }

  .names .hint {
    flex: 1 1 3em;
  }

  h2 {
    font-size: 1.625em;
  }

  header output {
    font-size: var(--total, 4em);
    font-weight: 700;
    line-height: 0.95;
  }

  .ahead {
    flex: none;
    color: var(--accent);
    font-size: 0.875em;
    line-height: 1;
    text-align: center;
  }

  .ahead strong {
    display: block;
    font-size: 2.1em;
  }

  .extras {
    justify-content: space-between;
    row-gap: 0;
    font-weight: 600;
  }

  .left {
    min-width: 1.2em;
    font-size: 1.5em;
    line-height: 1.1;
    text-align: center;
  }
</style>
