<!-- @component The chances that a rule set gives for a prompt, where they are not of one attack. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import type { Prompt } from '#shared/engine/prompts';
  import { useGame } from '../open-game.svelte';

  let { prompt }: { prompt: Prompt } = $props();
  const game = useGame();
  const odds = $derived(game.rules.game.odds?.(prompt, game.now.state, game.now.setup));
</script>

{#if odds}
  <ul class="bare-list" aria-label="Exact odds">
    {#each odds as { label, chance }, index (index)}
      <li style:--share="{chance * 100}%">
        <span>{label}</span> <strong class="figures">{percent(chance)}</strong>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding-bottom: 0.1875rem;
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0) bottom / 100% 0.1875rem
      no-repeat;
    font-size: var(--text-sm);
  }
</style>
