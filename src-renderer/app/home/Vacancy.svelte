<!-- @component Holds the place of a tile that has nothing to show, and offers the way to fill it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Icon } from '../../ui/icon';

  let {
    icon: Glyph,
    text,
    label,
    href,
  }: { icon: Icon; text?: string; label: string; href: string } = $props();
</script>

<div class="stack">
  <Glyph aria-hidden={true} />
  {#if text}<p class="hint">{text}</p>{/if}
  <Button small {href}>{label}</Button>
</div>

<style>
  div {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    text-align: center;

    > :global(svg) {
      color: var(--line-strong);
      font-size: var(--text-xl);
    }
  }
</style>
