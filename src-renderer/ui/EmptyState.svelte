<!-- @component What stands where there is nothing yet: it says what to do, and offers the ways to do it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  let {
    title,
    text,
    icon: Glyph,
    children,
  }: { title: string; text?: string; icon?: Icon; children?: Snippet } = $props();
</script>

<div class="empty stack">
  {#if Glyph}<span class="glyph"><Glyph aria-hidden={true} /></span>{/if}
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 36rem;
    margin: 0 auto;
    padding: var(--space-5) var(--space-4);
    text-align: center;
  }

  .glyph {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    color: var(--accent);
    font-size: 1.75rem;
  }

  .glyph::before,
  .glyph::after {
    width: 4rem;
    border-top: 1px solid var(--line-strong);
    content: '';
  }

  p {
    color: var(--ink-soft);
    text-wrap: balance;
  }

  .row {
    justify-content: center;
  }
</style>
