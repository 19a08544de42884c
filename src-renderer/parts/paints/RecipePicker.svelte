<!-- @component Chooses the recipe of an entry or an army, or starts one for it. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { newRecipe } from '#shared/paints/recipes';
  import { recipeFor, setRecipe, type Painted } from '#shared/paints/uses';
  import type { Making } from '#shared/records/changes';
  import { useLibrary } from '../../library/library';
  import { recipeLink } from '../../navigation/links/paints';
  import { goLater } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';

  let { thing }: { thing: Painted } = $props();
  const library = useLibrary();
  const found = $derived(recipeFor(thing, library));
  const own = $derived(found?.army ? undefined : found?.recipe);
  const recipes = $derived([...library.all('recipe'), ...(own?.deletedAt ? [own] : [])]);
  const hasText = $derived(thing.kind === 'entry' && !!thing.recipe?.trim());

  function blank(): Making {
    const recipe = newRecipe(nameOf(thing), library);
    const change = setRecipe([thing], recipe);
    return { id: recipe.id, change: { ...change, put: [recipe, ...change.put] } };
  }

  async function start(): Promise<void> {
    const [go, { id }] = [goLater(), thing];
    let made = blank();
    if (hasText) {
      const [{ recipeFromText }, list] = await Promise.all([
        import('#shared/paints/recipe-text'),
        import('#shared/paints/list').then(({ loadPaintList }) => loadPaintList()),
      ]);
      const entry = library.get('entry', id);
      if (!entry || entry.recipeId) return;
      made = recipeFromText(entry, list, library);
    }
    void library.apply(made.change);
    go(recipeLink(made.id));
  }
</script>

<div class="row">
  {#if recipes.length > 0}
    <select
      aria-label="Shared recipe"
      bind:value={() => own?.id ?? '', (id) => library.apply(setRecipe([thing], library.get('recipe', id)))}
    >
      <option value="">
        {found?.army ? `As ${nameOf(found.army)}: ${nameOf(found.recipe)}` : 'No recipe'}
      </option>
      {#each recipes as recipe (recipe.id)}
        <option value={recipe.id}>{nameOf(recipe)}{recipe.deletedAt ? ' (in the bin)' : ''}</option>
      {/each}
    </select>
  {/if}
  {#if found}<Button small href={recipeLink(found.recipe.id)}>Open the recipe</Button>{/if}
  {#if !own}<Button small onclick={start}>
      {hasText ? 'Turn the text into a recipe' : 'New recipe'}
    </Button>{/if}
</div>
{#if found}
  {#await import('./Palette.svelte') then { default: Palette }}<Palette recipe={found.recipe} />{/await}
{/if}

<style>
  div {
    margin: var(--space-1) 0 var(--space-2);
  }

  select {
    flex: 1 1 8rem;
    width: 0;
  }
</style>
