<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { counted } from '#shared/base/counted';
  import { loadPaintList } from '#shared/paints/list';
  import { rackOf } from '#shared/paints/needs';
  import { newRecipe, RECIPES } from '#shared/paints/recipes';
  import { sampleRecipe } from '#shared/paints/sample';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import { recipeLink } from '../../../navigation/links/paints';
  import { go, href, type Route } from '../../../navigation/routes';
  import BinDialog from '../../../parts/bin/BinDialog.svelte';
  import BinnedNotice from '../../../parts/bin/BinnedNotice.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import SectionPage from '../SectionPage.svelte';
  import RecipeEditor from './RecipeEditor.svelte';
  import RecipeList from './RecipeList.svelte';

  let { route }: { route: Route } = $props();
  const [library, shell] = [useLibrary(), useShell()];
  const recipes = $derived(library.all('recipe'));
  const recipe = $derived(library.get('recipe', route.path[1] ?? '') ?? recipes.at(-1));
  const rack = $derived(rackOf(library));
  let editor = $state<RecipeEditor>();
  let showsBin = $state(false);

  async function add(): Promise<void> {
    const made = newRecipe('New recipe', library);
    void library.apply({ label: 'Add a recipe', put: [made], remove: [] });
    go(recipeLink(made.id));
    await tick();
    editor?.rename();
  }

  async function addSample(): Promise<void> {
    void library.apply(sampleRecipe(await loadPaintList(), library).change);
  }

  useKeys('This screen', () => [{ keys: 'n', does: 'New recipe', run: add }]);
</script>

<SectionPage section="recipes" subtitle={recipes.length > 0 ? counted(recipes.length, RECIPES) : undefined}>
  {#snippet actions()}
    <Button variant="primary" icon={Plus} keys="n" onclick={add}>New recipe</Button>
    <Menu
      label="More for the recipes"
      items={[
        { label: 'Import a recipe…', icon: FileDown, run: () => shell.startImport() },
        {
          label: 'Print every recipe',
          icon: Printer,
          disabled: recipes.length === 0,
          run: () => go(href('print', { recipes: 'all' })),
        },
        { label: 'Open the bin', icon: Trash, run: () => (showsBin = true) },
      ]}
    />
  {/snippet}
  {#if recipe}
    <div class="panes">
      <RecipeList {recipes} openId={recipe.id} {rack} />
      {#if recipe.deletedAt}
        <div class="pane"><BinnedNotice record={recipe} /></div>
      {:else}
        {#key recipe.id}<RecipeEditor bind:this={editor} {recipe} {rack} />{/key}
      {/if}
    </div>
  {:else}
    <EmptyState
      icon={BookOpen}
      title="No recipes yet"
      text="A recipe says how each part of a figure is painted, step by step. Write it once, and any entry or army can share it."
    >
      <Button variant="primary" onclick={add}>Write a recipe</Button>
      <Button onclick={addSample}>Try a sample recipe</Button>
    </EmptyState>
  {/if}
</SectionPage>
{#if showsBin}<BinDialog onclose={() => (showsBin = false)} />{/if}
