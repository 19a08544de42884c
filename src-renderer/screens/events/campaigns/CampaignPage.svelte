<!-- @component One campaign. `?tab=` picks its part, and `?who=` a record. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import type { Campaign } from '#shared/campaigns/records';
  import { GAMES } from '#shared/results/words';
  import { useLibrary } from '../../../library/library';
  import { campaignLink } from '../../../navigation/links/campaigns';
  import { go, href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import CampaignMenu from './CampaignMenu.svelte';
  import Episodes from './Episodes.svelte';
  import Journal from './journal/Journal.svelte';
  import { openCampaign, provideCampaign } from './open-campaign.svelte';
  import Records from './records/Records.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import Veterans from './veterans/Veterans.svelte';

  let { campaign, query }: { campaign: Campaign; query: URLSearchParams } = $props();
  const open = provideCampaign(openCampaign(useLibrary(), () => campaign));
  const TABS = [
    { id: 'journal', label: 'Journal' },
    { id: 'records', label: 'Records' },
    { id: 'units', label: 'Honours and scars' },
    { id: 'games', label: 'Games and events' },
  ];
  const tab = $derived(TABS.find(({ id }) => id === query.get('tab'))?.id ?? 'journal');
  let ruling = $state(false);
</script>

<Page
  title={nameOf(campaign)}
  subtitle={open.fights.length > 0 ? `A campaign of ${counted(open.fights.length, GAMES)}` : 'A new campaign'}
  back={{ href: href('events'), label: 'All events' }}
>
  {#snippet actions()}
    {const ruleSet = $derived(open.fights.at(-1)?.sides[0].ruleSet)}
    <Button variant="primary" icon={Swords} href={href('play/new', { campaign: campaign.id, ruleSet })}>
      New game
    </Button>
    <Button icon={Trophy} href={href('events/new', { campaign: campaign.id })}>New event</Button>
    <Button icon={Scale} onclick={() => (ruling = true)}>Optional rules</Button>
    <CampaignMenu {campaign} />
  {/snippet}
  <div class="stack campaign">
    <Tabs
      label="Parts of the campaign"
      tabs={TABS}
      selected={tab}
      onselect={(tab) => go(campaignLink(campaign.id, { tab }), { replace: true })}
    >
      {#if tab === 'journal'}
        <Journal />
      {:else if tab === 'records'}
        <Records who={query.get('who')} />
      {:else if tab === 'units'}
        <Veterans who={query.get('who')} onrules={() => (ruling = true)} />
      {:else}
        <Episodes />
      {/if}
    </Tabs>
  </div>
</Page>
{#if ruling}<RulesDialog onclose={() => (ruling = false)} />{/if}

<style>
  .campaign {
    margin-top: calc(-1 * var(--space-4));
  }
</style>
