<!-- @component Shows a job's progress with Cancel, or why it stopped, until there is an answer for its children. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import type { LiveJob } from '../../../parts/odds/live-odds.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Progress from '../../../ui/Progress.svelte';

  interface Props {
    job: LiveJob<Answer>;
    /** "Solving every pairing". */
    doing: string;
    children?: Snippet<[Answer]>;
  }

  let { job, doing, children }: Props = $props();
</script>

{#if job.answer !== null}
  {@render children?.(job.answer)}
{:else if job.status === 'cancelled'}
  <EmptyState title="Cancelled" text="These figures have not been worked out.">
    <Button variant="primary" onclick={job.retry}>Work them out</Button>
  </EmptyState>
{:else if job.status === 'failed'}
  <EmptyState title="These odds cannot be worked out" text={job.problem ?? ''}>
    <Button onclick={job.retry}>Try again</Button>
  </EmptyState>
{:else}
  <div class="waiting">
    <Progress label={doing} fraction={job.progress || undefined} oncancel={job.cancel} />
  </div>
{/if}

<style>
  .waiting {
    width: min(30rem, 100%);
    margin: var(--space-6) auto;
  }
</style>
