<!-- @component At the end of a game: what its result does in its campaign. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { fightsIn } from '#shared/campaigns/fights';
  import { ledgerOf } from '#shared/campaigns/ledger';
  import type { Campaign } from '#shared/campaigns/records';
  import { useLibrary } from '../../library/library';
  import { campaignLink } from '../../navigation/links/campaigns';
  import Effects from './Effects.svelte';

  let { campaign, gameId }: { campaign: Campaign; gameId: string } = $props();
  const library = useLibrary();
  const fights = $derived(fightsIn(library, campaign.id));
  const fight = $derived(fights.find(({ game }) => game?.id === gameId));
</script>

{#if fight}
  {const effects = $derived(ledgerOf(library, campaign, fights).effectsOf(fight))}
  <div>
    <p>
      Written in the journal of <a href={campaignLink(campaign.id)} dir="auto">{nameOf(campaign)}</a>.
    </p>
    <Effects {campaign} {effects} />
    {#if effects.some(({ rule }) => rule === 'experience')}
      <a href={campaignLink(campaign.id, { tab: 'units', who: fight.sides[0].key })}>
        Give honours and scars
      </a>
    {/if}
  </div>
{/if}
