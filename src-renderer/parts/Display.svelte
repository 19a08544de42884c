<!-- @component Fills a window that `openDisplay` opened. An `em` in it is a fortieth of the height, on any screen. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { onMount, type Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { useKeys } from '../ui/keys';
  import { stayAwake } from '../ui/stay-awake';

  let { title, children }: { title: string; children: Snippet } = $props();
  let full = $state<Element | null>(null);
  const toggle = (): void =>
    void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen());

  onMount(stayAwake);
  useKeys('On a display', () => [{ keys: 'f', does: 'Fill the screen, or stop', run: toggle }]);
</script>

<svelte:head><title>{title} · Sandtable</title></svelte:head>
<svelte:document bind:fullscreenElement={full} />

<div class="display">{@render children()}</div>
{#if !full}<span>
    <Button variant="quiet" icon={Maximize} label="Fill the screen" onclick={toggle} />
  </span>{/if}

<style>
  .display {
    display: flex;
    flex-direction: column;
    gap: 1em;
    min-height: 100%;
    padding: 1.2em 2em;
    font-size: min(2.5vh, 1.5vw);
  }

  span {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }
</style>
