<!-- @component The manual over a screen, which is left just as it was. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { openDisplay } from '../../navigation/display';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Reader from './Reader.svelte';

  let { page, onclose }: { page: string; onclose: () => void } = $props();
  let trail = $state.raw<string[][]>([]);
  const path = $derived(trail.at(-1) ?? [page]);

  function detach(): void {
    openDisplay(['manual', ...path].join('/'));
    onclose();
  }
</script>

<Dialog title="Manual" wide --dialog-width="76rem" {onclose}>
  <div class="reader"><Reader {path} onfollow={(to) => (trail = [...trail, to])} /></div>
  {#snippet actions()}
    <Button
      icon={ChevronLeft}
      disabled={trail.length === 0}
      data-repeats
      onclick={() => (trail = trail.slice(0, -1))}
    >
      Back
    </Button>
    <Button icon={AppWindow} onclick={detach}>Read in a window of its own</Button>
  {/snippet}
</Dialog>

<style>
  .reader {
    flex: none;
    height: calc(100dvh - 10.5rem);
    margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-5));
  }
</style>
