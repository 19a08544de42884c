<!-- @component What a corrected result would do to the effects of a campaign's optional rules. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { consequencesOf } from '#shared/campaigns/consequences';
  import { campaignIn } from '#shared/campaigns/edits';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';

  let { campaignId, change }: { campaignId: string | undefined; change: Change } = $props();
  const library = useLibrary();
  const MOST = 8;
  const campaign = $derived(campaignIn(library, campaignId));
  const { gone, come } = $derived(
    campaign ? consequencesOf(library, campaign, change) : { gone: [], come: [] },
  );
</script>

{#snippet listed(texts: string[], lead: string)}
  {#each texts.slice(0, MOST) as text, index (index)}<li><strong>{lead}:</strong> {text}</li>{/each}
  {#if texts.length > MOST}<li><strong>{lead}:</strong> {texts.length - MOST} more</li>{/if}
{/snippet}

{#if campaign && gone.length + come.length > 0}
  <div role="group" aria-label="In the campaign">
    <h3 class="caps">In <bdi>{nameOf(campaign)}</bdi></h3>
    <ul>
      {@render listed(gone, 'Taken back')}
      {@render listed(come, 'New')}
    </ul>
  </div>
{/if}
