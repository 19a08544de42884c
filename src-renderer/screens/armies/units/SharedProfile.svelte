<!-- @component Says what else an edit of this profile changes, and offers the unit a copy of its own. -->
<script lang="ts">
  import type { Profile } from '#shared/armies/records';
  import { sharersOf, unshare, type Posting } from '#shared/armies/unit-edits';
  import { some } from '#shared/base/words';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    posting: Posting;
    profile: Profile;
    onunshare: (copyId: string) => void;
  }

  let { posting, profile, onunshare }: Props = $props();
  const library = useLibrary();
  const sharers = $derived(sharersOf(posting, profile));

  function separate(): void {
    const { change, id } = unshare(posting, profile);
    void library.apply(change);
    onunshare(id);
  }
</script>

{#if sharers.length > 0}
  <div>
    <p class="hint" title={sharers.join('\n')}>Edits also change {some(sharers, 2)}.</p>
    <Button small onclick={separate}>Edit here only</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
</style>
