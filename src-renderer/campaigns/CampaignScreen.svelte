<script lang="ts">
  import { useLibrary } from '../library/library';
  import { href, type Route } from '../shell/routes';
  import Missing from '../ui/Missing.svelte';
  import CampaignPage from './CampaignPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const campaign = $derived(library.get('campaign', route.path[1] ?? ''));
</script>

{#if campaign}
  {#key campaign.id}<CampaignPage {campaign} query={route.query} />{/key}
{:else}
  <Missing what="campaign" back={{ href: href('events'), label: 'Back to the events' }} />
{/if}
