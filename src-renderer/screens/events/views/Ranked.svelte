<!-- @component A short list of entrants, each with a figure and a bar of its share. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte';
  import Face from '../Face.svelte';

  let { lines }: { lines: { entrant: number; figure: string; share: number }[] } = $props();
  const desk = useDesk();
</script>

<ol class="bare-list">
  {#each lines as { entrant, figure, share } (entrant)}
    <li style:--share="{100 * share}%">
      <Face force={desk.view.event.entrants[entrant]!.force} size="1rem" />
      <bdi class="truncate">{desk.view.names[entrant]}</bdi>
      <strong class="figures">{figure}</strong>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: 0.125rem 0;
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius);
    background: linear-gradient(to right, var(--accent-wash) var(--share), transparent 0);
    font-size: var(--text-sm);
  }

  strong {
    margin-left: auto;
  }
</style>
