<script lang="ts">
  import { withVeteran } from '#shared/armies/veteran';
  import { duelOf, type DuelSetup } from '#shared/games/duel/combatant';
  import { duel } from '#shared/games/duel/duel';
  import { activeSide, resultOf, type DuelState } from '#shared/games/duel/state';
  import { SIDES, soleMember } from '#shared/rules/one-on-one';
  import Card from '../../parts/Card.svelte';
  import type { BoardProps } from '../../parts/game-views';
  import { liveOdds } from '../../parts/odds/live-odds.svelte';
  import Boxes from '../../ui/Boxes.svelte';
  import OddsBar from '../../ui/OddsBar.svelte';
  import Strip from './Strip.svelte';

  let { now, bed, ...props }: BoardProps = $props();
  const setup = $derived(props.setup as DuelSetup);
  const fight = $derived(props.state as DuelState);
  const { combatants } = $derived(duelOf(setup));
  const active = $derived(resultOf(fight) ? null : activeSide(fight));

  const odds = liveOdds('inPlay', () => ({
    setup,
    began: now?.began as DuelSetup | undefined,
    state: fight,
    prompt: now?.prompt ?? null,
  }));
  const shares = $derived.by(() => {
    const chances = odds.latest?.answer;
    if (!chances) return null;
    const [first, second] = setup.sides.map(({ name, colour }, side) => ({
      label: name,
      colour,
      chance: side ? chances.loss : chances.win,
    }));
    return [first!, ...(chances.draw > 1e-12 ? [{ label: 'draw', chance: chances.draw }] : []), second!];
  });
</script>

<div class={['board', { bed }]}>
  <Strip {setup} {fight} {active} />
  <section aria-label="Exact chance of winning from here" aria-busy={odds.status === 'solving'}>
    {#if !bed}<h2 class="caps">Exact chance of winning from here</h2>{/if}
    {#if shares}
      <OddsBar parts={shares} decimals={1} />
    {:else if odds.status !== 'solving'}
      <p class="hint">{odds.problem ?? 'This fight is too large to solve exactly.'}</p>
    {/if}
  </section>
  <div class="cards">
    {#each SIDES as side (side)}
      {const { name, colour } = $derived(setup.sides[side]!)}
      {const { health, poisoned, stunned } = $derived(fight.sides[side])}
      {const marks = $derived(
        [health <= 0 && 'Knocked out', poisoned && 'Poisoned', stunned && 'Stunned'].filter(Boolean),
      )}
      <div class={['side', { active: side === active }]}>
        {#if bed}
          <h2>
            <span class="truncate" dir="auto">{name}</span> <span class="health figures">{health}</span>
          </h2>
          <Boxes label="Health of {name}" total={combatants[side].health} left={health} />
          <p>{marks.join(' · ')}</p>
        {:else}
          <Card
            face={withVeteran(
              duel.profile.card(name, soleMember(setup, side).stats, setup.options),
              setup.sides[side]!.units[0]!,
            )}
            {colour}
            profileId={soleMember(setup, side).profileId}
            left={[health]}
          />
          {#if marks.length > 0}<strong class="marks">{marks.join(' · ')}</strong>{/if}
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 70rem;
    margin: 0 auto;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    min-height: 4rem;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
  }

  .side {
    --card-box: 1.375rem;
    position: relative;
    display: grid;
    border-radius: var(--radius-lg);
  }

  .active {
    outline: 0.1875rem solid var(--brass);
    outline-offset: 0.125rem;
  }

  .marks {
    position: absolute;
    top: -0.625rem;
    right: var(--space-3);
    padding: 0 var(--space-2);
    border: 1px solid;
    border-radius: var(--radius);
    background: var(--danger-wash);
    color: var(--danger);
  }

  .bed section {
    min-height: 2.75rem;
  }

  .bed .side {
    --box-size: 0.875rem;
    align-content: start;
    padding: var(--space-2);
  }

  .bed h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    min-width: 0;
    font-size: var(--text-lg);
  }

  .health {
    font-size: 2.5rem;
    line-height: 1;
  }
</style>
