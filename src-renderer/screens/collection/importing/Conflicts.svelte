<!-- @component The values that both the sheet and the library have changed, each with the choice between the two. -->
<script lang="ts">
  import type { ConflictList } from '#shared/collection/sheets/preview-rows';
  import type { Side } from '#shared/collection/sheets/reconcile';
  import { withSide, withSideForAll, type Wishes } from '#shared/collection/sheets/wishes';
  import Button from '../../../ui/Button.svelte';
  import FindByName from './FindByName.svelte';
  import Unlisted from './Unlisted.svelte';

  let { list, wishes = $bindable() }: { list: ConflictList; wishes: Wishes } = $props();
  const group = $props.id();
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
  <table>
    <thead>
      <tr><th>Name</th><th>What differs</th><th>In the library</th><th>In the sheet</th></tr>
    </thead>
    <tbody>
      {#each list.first as conflict (conflict.id)}
        <tr>
          <th scope="row"><bdi>{conflict.name}</bdi></th>
          <td class="hint"><bdi>{conflict.label}</bdi></td>
          {#each SIDES as side (side)}
            <td class="side">
              <label>
                <input
                  type="radio"
                  name="{group} {conflict.id}"
                  aria-label="{conflict.label} of {conflict.name} in the {side}: {conflict[side]}"
                  checked={(wishes.chosen?.[conflict.id] ?? wishes.prefer) === side}
                  onchange={() => (wishes = withSide(wishes, conflict.id, side))}
                />
                <bdi>{conflict[side]}</bdi>
              </label>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<Unlisted {list} />

<style>
  table {
    width: 100%;
    margin-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }

  .side {
    width: 32%;
    white-space: pre-line;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    flex: none;
  }

  label:has(:checked) {
    font-weight: 600;
  }
</style>
