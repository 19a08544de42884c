<!-- @component One page of the manual, scrolled to a heading. -->
<script lang="ts">
  let { html, anchor }: { html: string; anchor: string } = $props();

  function reveal(article: HTMLElement): void {
    void html;
    const heading = article.querySelector<HTMLElement>(
      anchor ? `[data-anchor="${CSS.escape(anchor)}"]` : 'h2',
    );
    // From here the arrows and the space bar scroll the page.
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- It is our own manual, with no text of the user's. -->
<article {@attach reveal}>{@html html}</article>

<style>
  article {
    max-width: 52rem;
    margin: 0 auto;
    padding-bottom: var(--space-6);
    font-size: 1.0625rem;
    line-height: 1.5;
  }

  article :global {
    :is(p, ul, ol, table, pre, blockquote) {
      margin: var(--space-3) 0;
    }

    :is(h2, h3, h4, h5) {
      margin-top: 1.5em;
      outline: none;
      scroll-margin-top: var(--space-5);
    }

    h2 {
      margin-top: var(--space-2);
      font-size: var(--text-2xl);
    }

    h3 {
      padding-bottom: var(--space-1);
      border-bottom: 1px solid var(--line);
      font-size: var(--text-xl);
    }

    h4 {
      font-size: var(--text-lg);
    }

    li + li {
      margin-top: var(--space-1);
    }

    img {
      display: block;
      max-width: 100%;
      margin: var(--space-4) auto;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      box-shadow: var(--shadow);
    }

    table {
      width: 100%;
      font-size: var(--text-md);
    }

    td {
      vertical-align: top;
    }

    code {
      padding: 0.1em 0.25em;
      border-radius: var(--radius);
      background: var(--paper-sunk);
      font-size: 0.85em;
      overflow-wrap: anywhere;
    }

    pre {
      padding: var(--space-3);
      border-radius: var(--radius);
      background: var(--paper-sunk);
      white-space: pre-wrap;
    }

    pre code {
      padding: 0;
    }
  }
</style>
