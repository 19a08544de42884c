<!-- @component Says that a sync tool has left a conflicted copy of the journal, until that is dealt with. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../library/call';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  const library = useLibrary();
  let copies = $state.raw<string[]>([]);
  let shown = $state<string>();

  /** A host or a drive that has gone is reported elsewhere. */
  async function look(): Promise<void> {
    copies = await call('conflicts/list', {}).catch(() => copies);
  }

  function close(): void {
    shown = undefined;
    void look();
  }

  onMount(() => {
    void look();
    return library.onNews(({ type }) => void (type === 'backups' && look()));
  });
</script>

<svelte:window onfocus={look} />

{#if copies.length > 0}
  <section class="row" aria-label="Conflicted copy">
    <p>
      <strong>Changes from another computer may be missing.</strong>
      A sync tool kept them apart, in <bdi>{copies[0]}</bdi>{copies.length > 1
        ? ` and ${copies.length - 1} more`
        : ''}.
    </p>
    <Button small onclick={() => (shown = copies[0])}>See what it holds…</Button>
  </section>
{/if}
{#if shown}<ConflictDialog name={shown} onclose={close} />{/if}

<style>
  section {
    padding: var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--caution);
    background: var(--caution-wash);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
