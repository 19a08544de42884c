<!-- @component The manual: its contents or what a search finds, beside a page. -->
<script lang="ts">
  import { parseRoute } from '../../navigation/routes';
  import Missing from '../../ui/Missing.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import Article from './Article.svelte';
  import { CONTENTS_PAGE, manualLink } from './markdown';
  import { CHAPTERS, pageAsHtml, passageSearcher } from './pages';

  /** A path is a page, and perhaps one of its headings. */
  let { path, onfollow }: { path: string[]; onfollow: (path: string[]) => void } = $props();
  const MOST_SHOWN = 30;

  const page = $derived(path[0] ?? CONTENTS_PAGE);
  const html = $derived(pageAsHtml(page));
  let query = $state('');
  const search = $derived(passageSearcher());
  const found = $derived(query.trim() ? search(query).slice(0, MOST_SHOWN) : null);

  function follow(event: MouseEvent): void {
    const route = parseRoute((event.target as Element).closest('a')?.hash ?? '');
    if (route.screen !== 'manual') return;
    event.preventDefault();
    onfollow(route.path);
  }
</script>

<div class="panes" onclickcapture={follow}>
  <div class="side stack">
    <div class="row"><SearchBox label="Search the manual" bind:value={query} /></div>
    <nav aria-label="Manual">
      {#if found}
        {#each found as passage (passage)}
          <a href={manualLink(passage.page, passage.anchor)}>
            {passage.heading}{#if passage.anchor}<span class="hint">{passage.title}</span>{/if}
          </a>
        {:else}
          <p class="hint" role="status">Nothing in the manual matches “{query}”.</p>
        {/each}
      {:else}
        {#each CHAPTERS as { heading, pages } (heading)}
          <p class="caps">{heading}</p>
          {#each pages as each (each.page)}
            <a
              href={manualLink(each.page)}
              aria-current={each.page === page ? 'page' : undefined}
              {@attach (link) => void (each.page === page && link.scrollIntoView({ block: 'nearest' }))}
            >
              {each.title}
            </a>
          {/each}
        {/each}
      {/if}
    </nav>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <div class="pane" tabindex="0">
    {#if html}
      <Article {html} anchor={path[1] ?? ''} />
    {:else}
      <Missing what="page of the manual" back={{ href: manualLink(''), label: 'See the contents' }} />
    {/if}
  </div>
</div>

<style>
  .side {
    flex: 0 0 17rem;
    min-width: 0;
    padding: var(--space-4) var(--space-3) 0 var(--space-5);
    border-right: 1px solid var(--line);
  }

  nav {
    padding-bottom: var(--space-4);
    overflow: auto;
    scroll-padding-block: 6rem;
  }

  .caps {
    margin: var(--space-3) var(--space-2) var(--space-1);
  }

  a {
    display: grid;
    padding: 0.1875rem var(--space-2);
    border-radius: var(--radius);
    outline-offset: -0.125rem;
    color: inherit;
    text-decoration: none;
  }

  a:hover,
  [aria-current] {
    background: var(--accent-wash);
  }

  [aria-current] {
    font-weight: 600;
  }

  .pane {
    flex: 1;
    outline-offset: -0.25rem;
    scroll-padding-block: 0;
  }

  @media (width < 64rem) {
    .side {
      border-right: 0;
    }

    nav {
      max-height: 10rem;
      border-bottom: 1px solid var(--line-strong);
      scroll-padding-block: 0;
    }
  }
</style>
