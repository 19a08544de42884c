<!-- @component What a list of the preview does not show. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';

  let { list }: { list: { count: number; found: number; first: unknown[] } } = $props();
</script>

{#if list.found > list.first.length}
  <p class="hint">
    And {showNumber(list.found - list.first.length)} more, which you can find by name.
  </p>
{:else if list.found === 0}
  <p>{list.count > 0 ? 'None has that name.' : 'There are none.'}</p>
{/if}
