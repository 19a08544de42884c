<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import type { Rack } from '#shared/paints/needs';
  import { RECIPE_FILE } from '#shared/paints/recipe-file';
  import { duplicateRecipe, newPart, replacing, TECHNIQUES } from '#shared/paints/recipes';
  import type { Recipe } from '#shared/paints/records';
  import { paintedWith } from '#shared/paints/uses';
  import { moveToBin } from '#shared/records/bin';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { recipeLink } from '../../../navigation/links/paints';
  import { go, href } from '../../../navigation/routes';
  import PhotoStrip from '../../../parts/photos/PhotoStrip.svelte';
  import { saveAsFile } from '../../../parts/sharing/share';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import NameField from '../../../ui/NameField.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';
  import MissingPaints from './MissingPaints.svelte';
  import { orderItems } from './ordering';
  import PartEditor from './PartEditor.svelte';
  import RecipeUses from './RecipeUses.svelte';

  let { recipe, rack }: { recipe: Recipe; rack: Rack } = $props();
  const [library, undo, toasts] = [useLibrary(), useUndo(), useToasts()];
  let nameField: NameField;
  let parts: HTMLElement;

  export function rename(): void {
    nameField.select();
  }

  /** `field` names what is being typed, whose letters are undone as one. */
  function edit(changed: Partial<Recipe>, label: string, field?: string): void {
    const merge = field && `${field} ${recipe.id}`;
    void library.apply({ label, put: [{ ...recipe, ...changed }], remove: [] }, { merge });
  }

  async function addPart(): Promise<void> {
    edit({ parts: [...recipe.parts, newPart(library)] }, 'Add a part');
    await tick();
    parts.lastElementChild?.querySelector('input')?.focus();
  }

  function duplicate(): void {
    const { change, id } = duplicateRecipe(recipe, library);
    void library.apply(change);
    go(recipeLink(id));
  }

  function save(): void {
    saveAsFile(RECIPE_FILE, recipe);
    if (recipe.photos?.length) toasts.say('The file holds the recipe’s steps and notes, but not its photos.');
  }

  function discard(): void {
    const kept = paintedWith(recipe, library).length > 0 ? ' What uses it keeps it, marked as deleted.' : '';
    undo.offer(moveToBin([recipe], library), `${nameOf(recipe)} is in the bin.${kept}`);
    go(href('collection/recipes'));
  }
</script>

<section class="pane stack main" aria-label="Recipe">
  <h2 class="visually-hidden">{nameOf(recipe)}</h2>
  <div class="top">
    <div class="name">
      <NameField
        bind:this={nameField}
        label="Name of the recipe"
        value={recipe.name}
        oninput={(name) => edit({ name }, 'Rename a recipe', 'name')}
      />
    </div>
    <Button icon={Printer} href={href('print', { recipes: recipe.id })}>Print</Button>
    <Menu
      label="More for {nameOf(recipe)}"
      items={[
        { label: 'Duplicate', icon: Copy, run: duplicate },
        { label: 'Save as a file', icon: FileUp, run: save },
        { label: 'Delete', icon: Trash, danger: true, run: discard },
      ]}
    />
  </div>
  <div class="stack" bind:this={parts}>
    {#each recipe.parts as part, index (part.id)}
      <PartEditor
        {part}
        {rack}
        menu={orderItems(recipe.parts, index, 'part', (parts, label) => edit({ parts }, label))}
        onchange={(changed, label, field) => edit({ parts: replacing(recipe.parts, changed) }, label, field)}
      />
    {/each}
  </div>
  <div><Button icon={Plus} onclick={addPart}>Add a part</Button></div>
  <datalist id="techniques">
    {#each TECHNIQUES as technique (technique)}<option value={technique}></option>{/each}
  </datalist>
</section>
<div class="pane side">
  <PhotoStrip
    photos={recipe.photos}
    onchange={(photos, label) => edit({ photos: photos.length > 0 ? photos : undefined }, label)}
  />
  <MissingPaints {recipe} {rack} />
  <RecipeUses {recipe} />
  <label>
    <span class="caps">Notes</span>
    <TextField
      rows={3}
      value={recipe.notes}
      onchange={(notes) => edit({ notes }, 'Edit a recipe’s notes', 'notes')}
    />
  </label>
</div>

<style>
  .main {
    flex: 1;
    padding-inline: var(--space-4);
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .side {
    display: grid;
    flex: 0 0 20rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding-left: var(--space-4);
    border-left: 1px solid var(--line);
  }

  label {
    display: grid;
    gap: var(--space-1);
  }
</style>
