<!-- @component The totals, and all the figures as one bar from finished to unbegun. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { figuresByStage } from '#shared/collection/breakdown';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import { sumsOf } from '#shared/collection/groups';
  import { showMoney } from '#shared/collection/show';
  import { arrowsAmongLinks } from '../../../ui/charts/arrows';
  import Key from '../../../ui/charts/Key.svelte';
  import { fillOf, type Series } from '../../../ui/charts/series';
  import Tally from '../../../ui/charts/Tally.svelte';
  import type { Subject } from './subject';

  let { subject, entries }: { subject: Subject; entries: readonly Entry[] } = $props();
  const { owned, stages, currency, link } = $derived(subject);
  const { figures, painted, price } = $derived(sumsOf(owned, stages));
  const others = $derived(
    (['ordered', 'wished', 'sold'] as const)
      .map((is) => ({ is, count: entries.filter(({ ownership }) => ownership === is).length }))
      .filter(({ count }) => count > 0),
  );
  const parts = $derived(
    figuresByStage(owned, stages)
      .reverse()
      .map(({ id, name, painted, figures }, at, all) => {
        const label = `${name} ${showNumber(figures)}`;
        const series: Series = { label, fill: painted ? 'solid' : 'hatched' };
        // The further along a stage is, the closer its hatching.
        const hatch = `${2.5 + 1.5 * all.slice(0, at).filter((stage) => !stage.painted).length}px`;
        return { id, figures, series, hatch, href: link({ stage: [id] }) };
      }),
  );
</script>

<section class="stack" aria-label="Totals" {@attach arrowsAmongLinks}>
  <div class="row tallies">
    <Tally figure={figures} label={figures === 1 ? 'figure owned' : 'figures owned'} href={link()} />
    <Tally figure={painted} label="painted" href={link({ painted: ['yes'] })} />
    <Tally figure={figures - painted} label="still to paint" href={link({ painted: ['no'] })} />
    {#if price > 0}<Tally figure={showMoney(price, currency)} label="spent" href={link()} />{/if}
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
      {#each parts as { id, figures, series, hatch, href } (id)}
        <a
          {href}
          class={fillOf(series)}
          style:flex-grow={figures}
          style:--hatch={hatch}
          title={series.label}
          tabindex="-1"
          aria-hidden="true"
        ></a>
      {/each}
    </div>
    <div class="row keys hint figures">
      {#each parts as { id, series, hatch, href } (id)}<a {href} style:--hatch={hatch}>
          <Key {series} />
        </a>{/each}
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
    height: 1.25rem;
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
