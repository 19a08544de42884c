<script lang="ts">
  import type { Effect } from '#shared/campaigns/ledger';
  import type { Campaign } from '#shared/campaigns/records';
  import { effectInWords } from '#shared/campaigns/words';
  import { useLibrary } from '../../library/library';
  import Strikable from './Strikable.svelte';

  let { campaign, effects }: { campaign: Campaign; effects: Effect[] } = $props();
  const library = useLibrary();
</script>

{#if effects.length > 0}
  <ul class="bare-list hint" aria-label="By our optional rules">
    {#each effects as effect (effect.key)}
      <li>
        <Strikable
          {campaign}
          id={effect.key}
          text={effectInWords(library, effect)}
          undone={effect.undone}
          remark={'wound' in effect && effect.wound.left === 0 ? 'healed' : undefined}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line-strong);
  }
</style>
