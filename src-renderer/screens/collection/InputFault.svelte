<script lang="ts">
  import Notice from '../../ui/Notice.svelte';

  let { fault }: { fault: string | null } = $props();
</script>

{#if fault}<div role="alert"><Notice tone="problem">{fault}</Notice></div>{/if}
