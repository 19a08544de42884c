<script lang="ts">
  import { useLibrary } from '../../../library/library';
  import { href, type Route } from '../../../navigation/routes';
  import BinnedPage from '../../../parts/bin/BinnedPage.svelte';
  import Missing from '../../../ui/Missing.svelte';
  import CampaignPage from './CampaignPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const campaign = $derived(library.get('campaign', route.path[1] ?? ''));
  const back = { href: href('events'), label: 'Back to the events' };
</script>

{#if campaign?.deletedAt}
  <BinnedPage record={campaign} {back} />
{:else if campaign}
  {#key campaign.id}<CampaignPage {campaign} query={route.query} />{/key}
{:else}
  <Missing what="campaign" {back} />
{/if}
