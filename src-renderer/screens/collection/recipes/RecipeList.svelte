<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { isAtHand, paintsIn, type Rack } from '#shared/paints/needs';
  import type { Recipe } from '#shared/paints/records';
  import { recipeLink } from '../../../navigation/links/paints';
  import Palette from '../../../parts/paints/Palette.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';

  let { recipes, openId, rack }: { recipes: readonly Recipe[]; openId: string; rack: Rack } = $props();
  let query = $state('');
  const search = $derived(
    searcher(recipes, (recipe) => [
      recipe.name,
      ...[...recipe.parts, ...paintsIn(recipe)].map(({ name }) => name),
    ]),
  );
</script>

<nav class="pane stack" aria-label="Recipes">
  <div class="row"><SearchBox label="Search the recipes" bind:value={query} /></div>
  <ul class="bare-list">
    {#each search(query) as recipe (recipe.id)}
      {const missing = $derived(paintsIn(recipe).filter((paint) => !isAtHand(paint, rack)).length)}
      <li>
        <a href={recipeLink(recipe.id)} aria-current={recipe.id === openId}>
          <span class="words">
            <strong class="truncate" dir="auto">{nameOf(recipe)}</strong>
            {#if missing > 0}<span class="hint">{showNumber(missing)} missing</span>{/if}
          </span>
          <Palette {recipe} />
        </a>
      </li>
    {:else}
      {#if query}<li class="hint">No recipe matches.</li>{/if}
    {/each}
  </ul>
</nav>

<style>
  nav {
    flex: 0 0 16rem;
    padding-right: var(--space-3);
    border-right: 1px solid var(--line);
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--paper-sunk);
  }

  a[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  .words {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
    white-space: nowrap;
  }
</style>
