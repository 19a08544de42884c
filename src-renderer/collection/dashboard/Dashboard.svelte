<script lang="ts">
  import type { Entry } from '#shared/collection/entry';
  import { totalsOf, type Stage } from '#shared/collection/stages';
  import type { View } from '#shared/collection/view';
  import { collectionLink } from '../links';

  interface Props {
    /** Those that the view's search and filter leave. */
    entries: readonly Entry[];
    stages: readonly Stage[];
    view: View;
  }

  let { entries, stages, view }: Props = $props();
  const { figures, painted } = $derived(totalsOf(entries, stages));
</script>

<p class="pane">
  <a href={collectionLink({ ...view, filter: { ...view.filter, ownership: ['owned'], painted: ['yes'] } })}>
    {painted} of {figures} figures are painted.
  </a>
</p>
