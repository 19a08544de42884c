<!-- @component Picks one of the event's entrants, from all of them in the order of their names. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte';

  let { label, value = $bindable() }: { label: string; value: number | null | undefined } = $props();
  const desk = useDesk();
  const byName = $derived([...desk.view.names.entries()].sort(([, a], [, b]) => a.localeCompare(b)));
</script>

<select aria-label={label} bind:value>
  <option value={null} disabled>Choose…</option>
  {#each byName as [entrant, name] (entrant)}<option value={entrant}>{name}</option>{/each}
</select>

<style>
  select {
    max-width: 18rem;
  }
</style>
