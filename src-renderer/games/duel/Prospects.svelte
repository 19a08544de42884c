<!-- @component A combatant's exact chance against the rest of its stable, and against each of them. -->
<script lang="ts">
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import type { Force } from '#shared/engine/setup';
  import type { DuelStats } from '#shared/games/duel/combatant';
  import type { DuelOptions } from '#shared/games/duel/options';
  import { contendersIn, type Contender } from '#shared/rules/one-on-one';
  import { meanOdds } from '#shared/rules/pairings';
  import type { ProspectsProps } from '../../parts/game-views';
  import { liveOdds } from '../../parts/odds/live-odds.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import OddsBar from '../../ui/OddsBar.svelte';
  import Progress from '../../ui/Progress.svelte';

  let { force, unitId, options, fightLink }: ProspectsProps = $props();
  const id = $props.id();
  /** How many of the easiest opponents are listed at first, and how many of the hardest. */
  const EACH_END = 2;
  let showingAll = $state(false);

  const odds = liveOdds('against', () => {
    const stable = contendersIn(force as Force<DuelStats>);
    const combatant = stable.find((each) => each.unitId === unitId);
    const opponents = stable.filter((each) => each !== combatant);
    return combatant && opponents.length > 0
      ? { combatant, opponents, options: options as DuelOptions }
      : null;
  });

  const mean = $derived(odds.latest && meanOdds(odds.latest.answer));
  const ranked = $derived(
    (odds.latest?.answer ?? [])
      .map(({ win }, index) => ({ win, ...(odds.latest!.ask.opponents[index] as Contender<DuelStats>) }))
      .sort((a, b) => b.win - a.win),
  );
  const foldable = $derived(ranked.length > 2 * EACH_END + 1);
  const listed = $derived(
    foldable && !showingAll ? ranked.toSpliced(EACH_END, ranked.length - 2 * EACH_END) : ranked,
  );
</script>

<section class="stack" aria-labelledby={id} aria-busy={odds.status === 'solving'}>
  <h2 {id} class="caps">Against the rest of the stable</h2>
  {#if odds.status === 'idle'}
    <p class="hint">Add another combatant to see who would win.</p>
  {:else if odds.status === 'failed'}
    <Notice>{odds.problem}</Notice>
  {:else if odds.status === 'cancelled'}
    <Button small onclick={odds.retry}>Work out the odds</Button>
  {/if}
  {#if mean}
    <div class="mean">
      <p>
        <strong class="figures">{percent(mean.win, 1)}</strong> to win, in {showFixed(mean.turns, 1)} turns on average
      </p>
      <OddsBar bare decimals={1} parts={[{ label: 'to win', chance: mean.win }]} --bar-height="0.625rem" />
    </div>
    <ul class="bare-list">
      {#each listed as { name, unitId: opponent, profileId, win } (opponent)}
        <li>
          <a class="truncate" href={fightLink(profileId)} title="Fight {name}" dir="auto">{name}</a>
          <OddsBar bare parts={[{ label: 'to win', chance: win }]} />
          <span class="figures" aria-hidden="true">{percent(win)}</span>
        </li>
      {/each}
    </ul>
    {#if foldable}
      <Button small variant="quiet" onclick={() => (showingAll = !showingAll)}>
        {showingAll ? 'Show the easiest and hardest' : `Show all ${ranked.length}`}
      </Button>
    {/if}
  {/if}
  {#if odds.status === 'solving'}
    <div class="slow"><Progress label="Solving" fraction={odds.progress} oncancel={odds.cancel} /></div>
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
  }

  .mean {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
  }

  strong {
    font-size: var(--text-xl);
    font-weight: 700;
  }

  li {
    display: grid;
    grid-template-columns: 7rem 1fr 2.5rem;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.5rem;
    font-size: var(--text-sm);
  }

  li span {
    text-align: end;
  }

  /* Most answers come at once. Only a slow one shows its progress, and greys the figures that it will replace. */
  .slow {
    animation: wait 0.4s step-end;
  }

  [aria-busy='true'] :is(.mean, ul) {
    color: var(--ink-soft);
    transition: color 0s 0.4s;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
