<!-- @component The lists, tables and drawings of one part of the report. -->
<script lang="ts">
  import { drawingUrl } from '#shared/reports/drawings/svg';
  import type { Exhibit } from '#shared/reports/model';

  let { exhibits }: { exhibits: Exhibit[] } = $props();
</script>

<div>
  {#each exhibits as exhibit, index (index)}
    {#if exhibit.type === 'drawing'}
      <figure class={{ whole: exhibit.height > exhibit.width * 0.6 }}>
        <img src={drawingUrl(exhibit)} alt={exhibit.alt} width={exhibit.width} height={exhibit.height} />
        <figcaption class="hint">{exhibit.caption}</figcaption>
      </figure>
    {:else if exhibit.type === 'list'}
      <section>
        <h3 dir="auto">{exhibit.title}</h3>
        <ul>
          {#each exhibit.items as item, at (at)}<li dir="auto">{item}</li>{/each}
        </ul>
      </section>
    {:else}
      <table class={{ whole: exhibit.head.length > 3 }}>
        <caption dir="auto">{exhibit.title}</caption>
        <thead>
          <tr>
            {#each exhibit.head as cell (cell)}<th>{cell}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each exhibit.rows as row, at (at)}
            <tr>
              {#each row as cell, column (column)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
  }

  div > * {
    flex: 1 1 20rem;
    min-width: 0;
  }

  .whole,
  figure + section {
    flex-basis: 100%;
  }

  figure {
    margin: 0;
    text-align: center;
  }

  img {
    max-width: min(100%, 34rem);
    height: auto;
    border-radius: var(--radius);
  }

  h3,
  caption {
    font: 700 var(--text-lg) var(--font-heading);
    text-align: start;
  }

  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2) var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  th {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
