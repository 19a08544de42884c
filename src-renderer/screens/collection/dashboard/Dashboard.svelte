<script lang="ts">
  import type { Entry } from '#shared/collection/entry';
  import { CURRENCY } from '#shared/collection/show';
  import type { Stage } from '#shared/collection/stages';
  import { conditionsOf, type View } from '#shared/collection/view';
  import { suppliesOf } from '#shared/projects/spending';
  import { useLibrary } from '../../../library/library';
  import { collectionLink } from '../../../navigation/links/collection';
  import Boxes from './Boxes.svelte';
  import Breakdown from './Breakdown.svelte';
  import History from './History.svelte';
  import Overview from './Overview.svelte';
  import type { Subject } from './subject';

  interface Props {
    /** Those that the view's search and filter leave. */
    entries: readonly Entry[];
    stages: readonly Stage[];
    view: View;
  }

  let { entries, stages, view }: Props = $props();
  const library = useLibrary();
  const subject: Subject = $derived({
    owned: entries.filter(({ ownership }) => ownership === 'owned'),
    supplies: view.search.trim() || conditionsOf(view.filter).length > 0 ? [] : suppliesOf(library),
    stages,
    currency: library.setting(CURRENCY),
    link: (filter) =>
      collectionLink({ ...view, filter: { ...view.filter, ownership: ['owned'], ...filter } }),
  });
</script>

<div class="dashboard">
  <Overview {subject} {entries} />
  {#if subject.owned.length > 0}
    <div class="plates">
      {#each ['army', 'period', 'scale'] as const as by (by)}<Breakdown {subject} {by} />{/each}
    </div>
    <History {subject} />
    <Boxes {subject} />
  {:else}
    <p>The charts count what you own, and you own none of these.</p>
  {/if}
</div>

<style>
  .dashboard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5) var(--space-5);
  }

  .plates {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
