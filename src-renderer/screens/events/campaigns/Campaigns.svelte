<!-- @component The list of campaigns. `?open=campaign` starts a new one. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { episodesOf } from '#shared/campaigns/edits';
  import { OPTIONAL_RULES, optionsOf } from '#shared/campaigns/options';
  import type { Campaign } from '#shared/campaigns/records';
  import { useLibrary } from '../../../library/library';
  import { campaignLink } from '../../../navigation/links/campaigns';
  import { go, href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import ListRow from '../../../ui/ListRow.svelte';
  import CampaignMenu from './CampaignMenu.svelte';
  import NewCampaign from './NewCampaign.svelte';

  let { query }: { query: URLSearchParams } = $props();
  const library = useLibrary();
  const campaigns = $derived(library.all('campaign').toReversed());

  function summary(campaign: Campaign): string {
    const episodes = episodesOf(library, campaign.id);
    const games = episodes.filter(({ kind }) => kind === 'game').length;
    const options = optionsOf(campaign);
    return [
      `Begun ${new Date(campaign.startedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}`,
      `${counted(episodes.length - games, ['event', 'events'])}, ${counted(games, ['game', 'games'])}`,
      ...OPTIONAL_RULES.filter(({ id }) => options[id]).map(({ name }) => name),
    ].join(' · ');
  }
</script>

<section class="stack" aria-label="Campaigns">
  <div class="row top">
    <h2 class="caps">Campaigns</h2>
    <Button icon={Plus} onclick={() => go(href('events', { open: 'campaign' }), { replace: true })}>
      New campaign
    </Button>
  </div>
  {#if campaigns.length === 0}
    <p class="hint">
      A campaign is a run of games and events. It keeps a journal, and everyone’s wins, kills, rivals, titles
      and rating.
    </p>
  {:else}
    <ul class="bare-list stack">
      {#each campaigns as campaign (campaign.id)}
        <ListRow name={nameOf(campaign)} href={campaignLink(campaign.id)} about={summary(campaign)}>
          {#snippet picture()}<Flag aria-hidden="true" />{/snippet}
          <CampaignMenu {campaign} />
        </ListRow>
      {/each}
    </ul>
  {/if}
</section>
{#if query.get('open') === 'campaign'}<NewCampaign
    onclose={() => go(href('events'), { replace: true })}
  />{/if}

<style>
  .top {
    justify-content: space-between;
  }

  ul {
    gap: var(--space-2);
  }
</style>
