<!-- @component Each place in which figures are kept, as the label on its lid. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import { largestOf, sharesOf } from '#shared/collection/breakdown';
  import { quantityOf } from '#shared/collection/entry';
  import { FIGURES } from '#shared/collection/show';
  import { arrowsAmongLinks } from '../../../ui/charts/arrows';
  import '../../../ui/charts/fills.css';
  import Plate from '../Plate.svelte';
  import Some from '../Some.svelte';
  import type { Subject } from './subject';

  let { subject }: { subject: Subject } = $props();
  const boxes = $derived(sharesOf(subject.owned, 'location', subject.stages));
  const LISTED = 4;
</script>

<Plate title="What is in each box">
  {#if boxes.length > 0}
    <Some items={boxes} few={15}>
      {#snippet children(shown)}
        <ul class="bare-list" {@attach arrowsAmongLinks}>
          {#each shown as { value, label, entries, figures, painted } (value)}
            <li>
              <a href={subject.link({ location: [value] })}>
                <strong class="truncate" dir="auto" title={label}>{label}</strong>
                <span class="hint">
                  {counted(figures, FIGURES)}, {showNumber(painted)} painted
                </span>
                <span class="bar fill-hatched">
                  <span class="fill-solid" style:width="{(100 * painted) / (figures || 1)}%"></span>
                </span>
                {#each largestOf(entries, LISTED) as entry (entry.id)}
                  <span class="truncate">
                    <b class="figures">{quantityOf(entry)}</b> <bdi>{entry.name}</bdi>
                  </span>
                {/each}
                {#if entries.length > LISTED}
                  <span class="hint">
                    and {counted(entries.length - LISTED, ['more entry', 'more entries'])}
                  </span>
                {/if}
              </a>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Some>
  {:else}
    <p class="hint">Fill in the location of your entries to see this.</p>
  {/if}
</Plate>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-3);
    margin-top: var(--space-3);
  }

  a {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-top: 0.3125rem double var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
    font-size: var(--text-sm);
    text-decoration: none;
  }

  a:hover {
    background: var(--accent-wash);
  }

  strong {
    font: 700 var(--text-lg) var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  .bar {
    display: flex;
    height: 0.5rem;
    margin: var(--space-1) 0;
  }

  b {
    display: inline-block;
    min-width: 2ch;
    font-weight: 600;
    text-align: end;
  }
</style>
