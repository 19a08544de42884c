<!-- @component The values that both the sheet and the library have changed, each with the choice between the two. -->
<script lang="ts">
  import type { ConflictList } from '#shared/collection/sheets/preview-rows';
  import type { Side } from '#shared/collection/sheets/reconcile';
  import { withSide, withSideForAll, type Wishes } from '#shared/collection/sheets/wishes';
  import Button from '../../../ui/Button.svelte';
  import ConflictTable from './ConflictTable.svelte';
  import FindByName from './FindByName.svelte';
  import Unlisted from './Unlisted.svelte';

  let { list, wishes = $bindable() }: { list: ConflictList; wishes: Wishes } = $props();
  const SIDES: Side[] = ['library', 'sheet'];
  const about = $derived(
    list.open > 0
      ? 'Choose which value stands. Where you do not, the library keeps its own, and the next import asks again.'
      : 'You have chosen a value for each.',
  );
</script>

<FindByName {about} bind:wishes>
  {#each SIDES as side (side)}
    <Button small onclick={() => (wishes = withSideForAll(wishes, side))}>The {side}’s for all</Button>
  {/each}
</FindByName>
{#if list.found > 0}
  <ConflictTable
    conflicts={list.first}
    choices={wishes}
    onchoose={(id, side) => (wishes = withSide(wishes, id, side))}
  />
{/if}
<Unlisted {list} />
