<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import Campaigns from './campaigns/Campaigns.svelte';
  import Tournaments from './Tournaments.svelte';

  let { query }: { query: URLSearchParams } = $props();
</script>

<Page title="Events">
  <div class="lists">
    <Tournaments />
    <Campaigns {query} />
  </div>
</Page>

<style>
  .lists {
    display: grid;
    gap: var(--space-5);
    max-width: 56rem;
    margin: 0 auto;
  }
</style>
