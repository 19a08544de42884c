<!-- @component Holds the order and the selection, so that they outlast a change of house rules. -->
<script lang="ts">
  import type { Sort } from '#shared/lab/ranking';
  import type { Cell } from './grid';
  import Pairings from './Pairings.svelte';
  import Solved from '../Solved.svelte';
  import type { StudyProps } from '../studies';

  let study: StudyProps = $props();
  let sort = $state.raw<Sort>({ by: 'win', descending: true });
  let pair = $state.raw<Cell | null>(null);
</script>

<Solved {...study}>
  {#snippet children(solved)}<Pairings {solved} bind:sort bind:pair />{/snippet}
</Solved>
