<!-- @component Gives an army game data: by its ids if it has any, and otherwise by its names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Army } from '#shared/armies/records';
  import { isFromText } from '#shared/armies/rosters/origin';
  import DataDialog from './DataDialog.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const isText = untrack(() => isFromText(army.roster));
</script>

{#if isText}
  {#await import('../text/MatchDialog.svelte') then { default: MatchDialog }}
    <MatchDialog {army} {onclose} />
  {/await}
{:else}
  <DataDialog {army} {onclose} />
{/if}
