<!-- @component The page of one of the Collection screen's tabs, with the links to the others. -->
<script lang="ts" module>
  /** Each tab draws the links anew, and the one that was followed must keep the focus. */
  let followed: string | null = null;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { href } from '../../navigation/routes';
  import Page from '../../ui/Page.svelte';
  import { SECTIONS } from './sections';

  interface Props {
    /** Its id in `SECTIONS`. */
    section: string;
    subtitle?: string;
    actions?: Snippet;
    /** It gets the rest of the window, unpadded, and scrolls its own parts. */
    children: Snippet;
  }

  let { section, subtitle, actions, children }: Props = $props();

  function resume(links: HTMLElement): void {
    if (followed === section) links.querySelector<HTMLElement>('[aria-current]')?.focus();
    followed = null;
  }
</script>

<Page title="Collection" {subtitle} {actions} fill>
  {#snippet tabs()}
    <nav aria-label="Parts of the collection" {@attach resume}>
      {#each SECTIONS as { id, label } (id)}
        <a
          href={href(`collection/${id}`)}
          aria-current={id === section ? 'page' : undefined}
          onclick={() => (followed = id === section ? null : id)}
        >
          {label}
        </a>
      {/each}
    </nav>
  {/snippet}
  {@render children()}
</Page>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    margin: 0 var(--space-2);
  }

  a {
    padding: var(--space-1) 0.125rem;
    border-bottom: 0.1875rem solid transparent;
    color: var(--ink-soft);
    font-weight: 600;
    text-decoration: none;
  }

  a:hover,
  [aria-current] {
    color: var(--ink);
  }

  [aria-current] {
    border-color: var(--accent);
  }
</style>
