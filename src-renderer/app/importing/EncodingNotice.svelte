<!-- @component Says how a file that is not Unicode was read, and shows the same words read in the other ways. -->
<script lang="ts">
  import type { Assumption } from '#shared/files/encoding';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { assumed, onchoose }: { assumed: Assumption; onchoose: (encoding: string) => void } = $props();
</script>

<Notice>
  This file does not say which alphabet it uses. It was read as {assumed.label} ({assumed.id}), which gives “<strong>
    <bdi>{assumed.sample}</bdi>
  </strong>”.
  <details>
    <summary>If that is wrong, choose the spelling that is right</summary>
    <div>
      {#each assumed.others as { id, label, sample } (id)}
        <Button small title={id} onclick={() => onchoose(id)}>
          <bdi>{sample}</bdi> <span class="hint">{label}</span>
        </Button>
      {/each}
    </div>
  </details>
</Notice>

<style>
  summary {
    margin-top: var(--space-1);
    cursor: pointer;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
</style>
