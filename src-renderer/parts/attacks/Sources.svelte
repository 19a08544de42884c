<!-- @component Chooses the army that attacks, and what it is aimed at. -->
<script lang="ts">
  import Choose from './Choose.svelte';
  import type { Encounter } from './encounter.svelte';

  /** With `fixed`, the attacking army is not for choosing. */
  let { encounter, fixed = false }: { encounter: Encounter; fixed?: boolean } = $props();
  const { sources, choices } = $derived(encounter);
</script>

{#if !fixed}
  <Choose
    label="Army"
    choices={sources.army.all}
    value={sources.army.chosen.id}
    onchange={(army) => choices.set({ army })}
  />
{/if}
<Choose
  label="Against"
  choices={sources.against.all}
  value={sources.against.chosen.id}
  onchange={(against) => choices.set({ against })}
/>
