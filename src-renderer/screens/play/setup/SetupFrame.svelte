<!-- @component A set-up's choices, which scroll, above a foot that keeps the way to start in view. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    ready?: boolean;
    onstart: () => void;
    foot: Snippet;
    children: Snippet;
  }

  let { ready = true, onstart, foot, children }: Props = $props();
</script>

<div class="form">
  <div class="scroller stack">{@render children()}</div>
  <div class="foot row">
    {@render foot()}
    <Button
      class="start"
      variant="primary"
      icon={Swords}
      keys="mod+Enter"
      disabled={!ready}
      onclick={onstart}
    >
      Start the game
    </Button>
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0 var(--space-5);
  }

  .scroller {
    padding: var(--space-4) 0.125rem;
    overflow: auto;
  }

  .foot {
    gap: var(--space-2) var(--space-5);
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line-strong);
  }

  .foot :global(.start) {
    margin-left: auto;
  }
</style>
