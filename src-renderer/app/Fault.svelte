<!-- @component What stands in for a screen that failed: a way back, and the details to copy. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import { detailsOf } from './fault-details';

  let { error, title = 'This screen could not be shown' }: { error: unknown; title?: string } = $props();
  const message = $derived(error instanceof Error ? error.message : String(error));
  const details = $derived(detailsOf(error));
  let copied = $state(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(details);
    copied = true;
  }

  function restart(): void {
    location.hash = '';
    location.reload();
  }
</script>

<Page title="Something went wrong">
  <EmptyState icon={Compass} {title} text={message}>
    <Button variant="primary" onclick={restart}>Back to the start</Button>
    <Button onclick={() => location.reload()}>Try again</Button>
    <Button onclick={copy}>{copied ? 'Copied' : 'Copy the details'}</Button>
  </EmptyState>
  <label class="stack hint">
    Details to copy into a report
    <textarea readonly rows="7" value={details} onfocus={(event) => event.currentTarget.select()}></textarea>
  </label>
</Page>

<style>
  label {
    max-width: 44rem;
    margin: auto;
  }
</style>
