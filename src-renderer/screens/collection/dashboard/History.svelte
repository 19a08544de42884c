<!-- @component Figures bought and painted, and money spent, over time. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { FIGURES, showMoney } from '#shared/collection/show';
  import { likeliestSpan, periodsOf, timelineOf, yearsOf, type Span } from '#shared/collection/timeline';
  import { shoppingLink } from '../../../navigation/links/projects';
  import { today } from '../../../ui/calendar';
  import ColumnChart from '../../../ui/charts/ColumnChart.svelte';
  import Plate from '../Plate.svelte';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();
  const { owned, stages, currency, link } = $derived(subject);
  const timeline = $derived(timelineOf(owned, stages, subject.supplies));
  const { dated, undated } = $derived(timeline);
  const years = $derived(yearsOf(timeline));
  const spans = $derived<Span[]>(['recent', 'years', ...years.toReversed()]);
  const NAMES: Partial<Record<Span, string>> = { recent: 'The last 12 months', years: 'Year by year' };

  let chosen = $state<Span>();
  const span = $derived(spans.find((one) => one === chosen) ?? likeliestSpan(timeline, today()));
  const periods = $derived(periodsOf(timeline, span, today()));
  const total = (what: 'bought' | 'painted' | 'spent' | 'supplies'): number =>
    periods.reduce((sum, period) => sum + period[what], 0);
  const spent = $derived(total('spent') + total('supplies'));
  const growth = $derived(total('bought') - total('painted'));
  const money = (amount: number): string => showMoney(amount, currency);
</script>

<div class={{ stacked: periods.length > 13 }}>
  <Plate title="Bought and painted">
    {#snippet control()}
      {#if dated.size > 0}
        <select aria-label="Time shown" bind:value={() => span, (one) => (chosen = one)}>
          {#each spans as one (one)}<option value={one}>{NAMES[one] ?? one}</option>{/each}
        </select>
      {/if}
    {/snippet}
    {#if dated.size > 0}
      <ColumnChart
        label="Figures bought and painted"
        series={[
          { label: 'Bought', fill: 'hatched' },
          { label: 'Painted', fill: 'solid' },
        ]}
        groups={periods.map(({ label, tick, dates, bought, painted }) => ({
          label,
          tick,
          marks: [
            { value: bought, href: link({ bought: dates }) },
            { value: painted, href: link({ paintedIn: dates }) },
          ],
        }))}
      />
      {#if growth !== 0}
        <p class="hint">
          In this time you {growth > 0 ? 'bought' : 'painted'}
          <strong>{counted(Math.abs(growth), ['more figure', 'more figures'])}</strong> than you {growth > 0
            ? 'painted'
            : 'bought'}.
        </p>
      {/if}
    {:else}
      <p class="hint">
        This fills as you move figures to a painted stage, and give the dates on which you bought them.
      </p>
    {/if}
    {#if undated.bought + undated.painted > 0}
      <p class="hint">
        With no date, and so in no month:
        {#if undated.bought > 0}
          <a href={link({ bought: [''] })}>{counted(undated.bought, FIGURES)} bought</a>{undated.painted > 0
            ? ', and'
            : '.'}
        {/if}
        {#if undated.painted > 0}{counted(undated.painted, FIGURES)} painted.{/if}
      </p>
    {/if}
  </Plate>
  <Plate title="Money spent">
    {#snippet control()}
      {#if spent > 0}<span class="hint figures sum">
          In this time: <strong>{money(spent)}</strong>
        </span>{/if}
    {/snippet}
    {#if spent > 0}
      <ColumnChart
        label="Money spent"
        series={total('supplies') > 0
          ? [
              { label: 'On figures', fill: 'hatched' },
              { label: 'On paints, tools and the rest', fill: 'open' },
            ]
          : [{ label: 'Spent', fill: 'hatched' }]}
        show={money}
        groups={periods.map(({ label, tick, dates, spent, supplies }) => ({
          label,
          tick,
          marks: [
            { value: spent, href: link({ bought: dates }) },
            ...(total('supplies') > 0
              ? [{ value: supplies, href: shoppingLink({ year: dates[0]?.slice(0, 4) }) }]
              : []),
          ],
        }))}
      />
    {:else}
      <p class="hint">Nothing has both a price and a date in this time.</p>
    {/if}
    {#if undated.spent > 0}
      <p class="hint">With no date: <a href={link({ bought: [''] })}>{money(undated.spent)}</a>.</p>
    {/if}
    {#if undated.supplies > 0}
      <p class="hint">
        Paints, tools and the rest with no date: <a href={shoppingLink()}>{money(undated.supplies)}</a>.
      </p>
    {/if}
  </Plate>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4);
  }

  .stacked {
    grid-template-columns: minmax(0, 1fr);
  }

  select,
  .sum {
    min-height: 1.625rem;
    padding-block: 0;
    align-content: center;
    font-size: var(--text-sm);
  }

  p {
    margin-top: var(--space-1);
  }

  @media (width < 64rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
