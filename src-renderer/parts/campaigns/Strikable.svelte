<!-- @component A change that the optional rules made, with the button that undoes it or brings it back. -->
<script lang="ts">
  import { setUndone } from '#shared/campaigns/edits';
  import type { Campaign } from '#shared/campaigns/records';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';

  interface Props {
    campaign: Campaign;
    /** A deed's id, or an effect's key. */
    id: string;
    text: string;
    undone: boolean;
    remark?: string;
  }

  let { campaign, id, text, undone, remark }: Props = $props();
  const library = useLibrary();
  const verb = $derived(undone ? 'Bring back' : 'Undo');
</script>

<div>
  <p>
    <span class={{ undone }}>{text}</span>
    {#if undone || remark}<em>({undone ? 'undone' : remark})</em>{/if}
  </p>
  <Button
    small
    variant="quiet"
    aria-label="{verb}: {text}"
    onclick={() => library.apply(setUndone(campaign, { key: id, text }, !undone, library))}
  >
    {verb}
  </Button>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
    white-space: nowrap;
  }

  p {
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .undone {
    text-decoration: line-through;
  }
</style>
