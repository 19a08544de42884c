<!-- @component The strip of squares, with a band under those that the active combatant can reach. -->
<script lang="ts">
  import { duelOf, type DuelSetup } from '#shared/games/duel/combatant';
  import type { DuelState } from '#shared/games/duel/state';
  import { SIDES, soleMember, type Side } from '#shared/rules/one-on-one';
  import Portrait from '../../parts/photos/Portrait.svelte';

  let { setup, fight, active }: { setup: DuelSetup; fight: DuelState; active: Side | null } = $props();
  const squares = $derived(setup.options.stripLength);
  const { combatants } = $derived(duelOf(setup));
  const told = $derived(
    SIDES.map((side) => `${setup.sides[side]!.name} on ${fight.sides[side].square}`).join(', '),
  );

  function inRange(square: number): boolean {
    return active !== null && Math.abs(square - fight.sides[active].square) <= combatants[active].range;
  }
</script>

<div class="strip" role="img" aria-label="The strip of {squares} squares: {told}" style:--squares={squares}>
  {#each { length: squares }, index}
    <span
      class="square figures"
      style:border-bottom-color={inRange(index + 1) ? setup.sides[active!]!.colour : null}
    >
      {index + 1}
    </span>
  {/each}
  {#each SIDES as side (side)}
    {const { name, colour } = $derived(setup.sides[side]!)}
    <span
      class={['counter', { active: side === active, out: fight.sides[side].health <= 0 }]}
      style:--square={fight.sides[side].square - 1}
    >
      <Portrait {name} profileId={soleMember(setup, side).profileId} {colour} shape="round" size="64%" />
      <span class="name truncate" dir="auto">{name}</span>
    </span>
  {/each}
</div>

<style>
  .strip {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--squares), minmax(0, 1fr));
    width: min(100%, var(--squares) * 8rem);
    margin: 0 auto;
    border: 3px double var(--line-strong);
    background: var(--paper-raised);
  }

  .square {
    aspect-ratio: 1;
    padding: 0 var(--space-1);
    border-bottom: 0.3125rem solid transparent;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .square:nth-child(even) {
    background: var(--paper-sunk);
  }

  .counter {
    position: absolute;
    inset: 0 auto 0.25rem 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: calc(100% / var(--squares));
    container-type: inline-size;
    translate: calc(100% * var(--square));
    will-change: translate;
    transition: translate 0.25s ease-out;
  }

  .active :global(.portrait) {
    outline: 0.1875rem solid var(--brass);
  }

  .out :global(.portrait) {
    opacity: 0.4;
    rotate: 90deg;
  }

  .name {
    max-width: 96%;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  @container (width < 4.5rem) {
    .name {
      display: none;
    }
  }
</style>
