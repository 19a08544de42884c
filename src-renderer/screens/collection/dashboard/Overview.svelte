<!-- @component The totals, and all the figures as one bar from finished to unbegun. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { figuresByStage } from '#shared/collection/breakdown';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import { sumsOf } from '#shared/collection/groups';
  import { showMoney } from '#shared/collection/show';
  import { spentOn } from '#shared/projects/spending';
  import { shoppingLink } from '../../../navigation/links/projects';
  import { arrowsAmongLinks } from '../../../ui/charts/arrows';
  import Tally from '../../../ui/charts/Tally.svelte';
  import { gaugeOf } from '../stage-look';
  import StageMark from '../StageMark.svelte';
  import type { Subject } from './subject';

  let { subject, entries }: { subject: Subject; entries: readonly Entry[] } = $props();
  const { owned, stages, currency, link } = $derived(subject);
  const { figures, painted, price } = $derived(sumsOf(owned, stages));
  const supplies = $derived(spentOn(subject.supplies));
  const others = $derived(
    (['ordered', 'wished', 'sold'] as const)
      .map((is) => ({ is, count: entries.filter(({ ownership }) => ownership === is).length }))
      .filter(({ count }) => count > 0),
  );
  const parts = $derived(figuresByStage(owned, stages).reverse());
</script>

<section class="stack" aria-label="Totals" {@attach arrowsAmongLinks}>
  <div class="row tallies">
    <Tally figure={figures} label={figures === 1 ? 'figure owned' : 'figures owned'} href={link()} />
    <Tally figure={painted} label="painted" href={link({ painted: ['yes'] })} />
    <Tally figure={figures - painted} label="still to paint" href={link({ painted: ['no'] })} />
    {#if price > 0}<Tally
        figure={showMoney(price, currency)}
        label={supplies > 0 ? 'spent on figures' : 'spent'}
        href={link()}
      />{/if}
    {#if supplies > 0}<Tally
        figure={showMoney(supplies, currency)}
        label="on paints, tools and the rest"
        href={shoppingLink()}
      />{/if}
    <span class="gap"></span>
    {#each others as { is, count } (is)}
      <Tally
        figure={count}
        label="{count === 1 ? 'entry' : 'entries'} {OWNERSHIP_LABELS[is].toLowerCase()}"
        href={link({ ownership: [is] })}
      />
    {/each}
  </div>
  <div>
    <div class="bar">
      {#each parts as stage (stage.id)}
        <a
          href={link({ stage: [stage.id] })}
          style:flex-grow={stage.figures}
          style:background={gaugeOf(stages, stage)}
          title="{stage.name} {showNumber(stage.figures)}"
          tabindex="-1"
          aria-hidden="true"
        ></a>
      {/each}
    </div>
    <div class="row keys hint figures">
      {#each parts as stage (stage.id)}
        <a href={link({ stage: [stage.id] })}>
          <StageMark {stages} {stage} />{stage.name}
          {showNumber(stage.figures)}
        </a>
      {/each}
    </div>
  </div>
</section>

<style>
  .tallies {
    column-gap: var(--space-6);
  }

  .gap {
    flex: 1;
  }

  .bar {
    display: flex;
    gap: 0.1875rem;
    margin-bottom: var(--space-1);
  }

  .bar a {
    min-width: 2px;
    height: 1.75rem;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    forced-color-adjust: none;
  }

  .bar a:hover {
    outline: 2px solid var(--ink);
  }

  .keys {
    gap: 0 var(--space-4);
  }

  .keys a {
    color: inherit;
  }

  .keys a:not(:hover) {
    text-decoration: none;
  }
</style>
