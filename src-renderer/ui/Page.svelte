<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** The page above this one. */
    back?: { href: string; label: string };
    /** The content gets the rest of the window, unpadded, and scrolls its own parts. */
    fill?: boolean;
    /** Links to the pages that share the title, which stand between it and the subtitle. */
    tabs?: Snippet;
    /** Stands after the title. */
    beside?: Snippet;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, back, fill = false, tabs, beside, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Sandtable</title></svelte:head>

<div class={['page', { fill }]}>
  <header>
    {#if back}<Button variant="quiet" icon={ChevronLeft} href={back.href} label={back.label} />{/if}
    <div class={['titles', { wide: beside, tabbed: tabs }]}>
      <h1 class="truncate" dir="auto">{title}</h1>
      {@render tabs?.()}
      {#if subtitle}<p class="truncate">{subtitle}</p>{/if}
      {@render beside?.()}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  <div class="content">{@render children()}</div>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    margin: 0 var(--space-5);
    padding: var(--space-3) 0 var(--space-2);
    border-bottom: 3px double var(--line-strong);
  }

  .titles {
    display: flex;
    flex: 1 1 14rem;
    align-items: baseline;
    gap: var(--space-3);
    min-width: 0;
  }

  .wide {
    flex-basis: auto;
  }

  .tabbed {
    flex-basis: 32rem;
  }

  .tabbed h1 {
    flex: none;
  }

  h1 {
    line-height: 1.25;
  }

  p {
    flex: 1 1 0;
    color: var(--ink-soft);
    font: italic var(--text-lg) var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  .content {
    flex: 1;
    padding: var(--space-5);
  }

  .fill {
    height: 100%;
  }

  .fill .content {
    min-height: 0;
    padding: 0;
  }
</style>
