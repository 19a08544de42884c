<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { href } from '../../navigation/routes';
  import BinButton from '../../parts/bin/BinButton.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Campaigns from './campaigns/Campaigns.svelte';
  import Tournaments from './Tournaments.svelte';

  let { query }: { query: URLSearchParams } = $props();
</script>

<Page title="Events">
  {#snippet actions()}
    <Button variant="quiet" icon={Users} href={href('play/players')}>Results and players</Button>
    <BinButton />
  {/snippet}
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

  @media (width >= 100rem) {
    .lists {
      grid-template-columns: 3fr 2fr;
      align-items: start;
      gap: var(--space-6);
      max-width: 100rem;
    }
  }
</style>
