<!-- @component What a combatant or an army carries into its next fight, and what can be done about it. -->
<script lang="ts">
  import type { Career } from '#shared/campaigns/careers';
  import { addDeed } from '#shared/campaigns/edits';
  import { conditionInWords, presentName } from '#shared/campaigns/words';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { capitalised } from '#shared/rules/wording';
  import { useLibrary } from '../../../../library/library';
  import BuildDialog from '../../../../parts/campaigns/BuildDialog.svelte';
  import Button from '../../../../ui/Button.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import Replacements from './Replacements.svelte';

  let { career }: { career: Career } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const condition = $derived(open.ledger.conditionOf(career.key));
  const phrases = $derived(conditionInWords(ruleSetIn(library, career.ruleSet), condition));
  const profile = $derived(library.get('profile', career.key));
  let dialog = $state<'build' | 'replacements' | null>(null);

  function heal(): void {
    const deed = { type: 'healing', who: career.key, name: presentName(library, career) } as const;
    void library.apply(addDeed(open.campaign, `Heal ${deed.name}`, deed, library));
  }
</script>

{#if phrases.length > 0}
  <div role="group" aria-label="In its next game">
    <h3 class="caps">In its next game</h3>
    <ul>
      {#each phrases as phrase, index (index)}<li>{capitalised(phrase)}</li>{/each}
    </ul>
    <div class="row">
      {#if profile && (condition.points > 0 || condition.build)}
        <Button small onclick={() => (dialog = 'build')}>Spend build points</Button>
      {/if}
      {#if condition.wounds.length > 0}<Button small onclick={heal}>Heal now</Button>{/if}
      {#if condition.missing.size > 0}
        <Button small onclick={() => (dialog = 'replacements')}>Give replacements</Button>
      {/if}
    </div>
  </div>
{/if}
{#if dialog === 'build' && profile}
  <BuildDialog campaign={open.campaign} {profile} {condition} onclose={() => (dialog = null)} />
{:else if dialog === 'replacements'}
  <Replacements {career} gaps={[...condition.missing.values()]} onclose={() => (dialog = null)} />
{/if}

<style>
  [role='group'] {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  ul {
    margin-block: var(--space-1);
    padding-left: var(--space-4);
  }
</style>
