<!-- @component Why what is typed in a field cannot be kept. -->
<script lang="ts">
  import type { Draft } from './draft.svelte';

  let { draft, id }: { draft: Draft; id?: string } = $props();
</script>

{#if draft.fault}<p {id} class="refusal" role="alert">{draft.fault}</p>{/if}

<style>
  p {
    padding-top: 0.125rem;
    color: var(--danger);
    font-size: var(--text-sm);
    font-weight: 400;
    line-height: 1.25;
  }
</style>
