<script lang="ts">
  import type { Route } from '../shell/routes';
  import Page from '../ui/Page.svelte';
  import Appearance from './Appearance.svelte';
  import Backups from './Backups.svelte';
  import Moving from './Moving.svelte';

  let { route }: { route: Route } = $props();
  $effect(() => void document.getElementById(`settings-${route.path[0]}`)?.scrollIntoView());
</script>

<Page title="Settings">
  <div>
    <Appearance />
    <Backups />
    <Moving />
  </div>
</Page>

<style>
  div {
    max-width: 68rem;
    margin-top: calc(-1 * var(--space-4));
  }
</style>
