<!-- @component The page for a link that leads nowhere. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';
  import Page from './Page.svelte';

  let { what, back }: { what: string; back: { href: string; label: string } } = $props();
</script>

<Page title="Off the map">
  <EmptyState icon={Compass} title="There is no such {what}">
    <Button variant="primary" href={back.href}>{back.label}</Button>
  </EmptyState>
</Page>
