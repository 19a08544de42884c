<script lang="ts">
  import Page from '../ui/Page.svelte';
  import Tournaments from './Tournaments.svelte';
</script>

<Page title="Events">
  <div class="lists">
    <Tournaments />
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
