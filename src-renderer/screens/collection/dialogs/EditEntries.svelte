<!-- @component Edits many entries at once. Only what is typed in is changed. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { setCells } from '#shared/collection/cells';
  import type { Column } from '#shared/collection/columns';
  import { namesOf, retagged } from '#shared/collection/edits';
  import type { Entry } from '#shared/collection/entry';
  import { broughtTo } from '#shared/collection/painting';
  import { readTags } from '#shared/collection/sheets/cell-lists';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { today } from '../../../ui/calendar';
  import { useCollection } from '../collection.svelte';
  import ColumnInput from '../ColumnInput.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  const recipes = $derived(library.all('recipe'));
  const { columns, stages } = $derived(collection);
  const offered = $derived(
    columns.filter(
      ({ id, holds }) => holds !== 'count' && holds !== 'long' && id !== 'name' && id !== 'tags',
    ),
  );
  const typed = $state<Record<string, string>>({});
  let add = $state('');
  let remove = $state('');
  let stage = $state('');
  let recipeId = $state('');

  /** The text that all the entries have in a column, or null where they differ. */
  function shared({ text }: Column): string | null {
    const first = text(entries[0]!);
    return entries.every((entry) => text(entry) === first) ? first : null;
  }

  function change(): Change {
    const cells = offered.flatMap((column): [Column, string][] =>
      column.id in typed ? [[column, typed[column.id]!]] : [],
    );
    const [adding, removing, on] = [readTags(add), readTags(remove), today()];
    return setCells(entries, cells, (entry) => {
      const tagged = retagged(recipeId ? { ...entry, recipeId } : entry, adding, removing);
      return stage && tagged.ownership === 'owned' ? broughtTo(tagged, stage, on, stages) : tagged;
    });
  }
</script>

<ChangeDialog title="Edit {namesOf(entries)}" verb="Change them" wide {change} {onclose}>
  <p class="hint">Only the fields that you alter are changed.</p>
  <div>
    {#each offered as column (column.id)}
      {const common = $derived(shared(column))}
      <label class={{ altered: column.id in typed }}>
        <span class="hint truncate">{column.label}{column.holds === 'money' ? ' of each entry' : ''}</span>
        <ColumnInput
          {column}
          placeholder={column.id in typed ? 'Will be cleared' : common === null ? 'Various' : ''}
          value={typed[column.id] ?? common ?? ''}
          oninput={(event) => (typed[column.id] = event.currentTarget.value)}
        />
      </label>
    {/each}
    <label><span class="hint">Add tags</span><input bind:value={add} /></label>
    <label><span class="hint">Remove tags</span><input bind:value={remove} /></label>
    <label>
      <span class="hint">Bring all figures, today, up to</span>
      <select bind:value={stage}>
        <option value="">Leave them</option>
        {#each stages.slice(1) as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if recipes.length > 0}
      <label>
        <span class="hint">Recipe</span>
        <select bind:value={recipeId}>
          <option value="">Leave them</option>
          {#each recipes as recipe (recipe.id)}<option value={recipe.id}>{nameOf(recipe)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
</ChangeDialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-2) var(--space-3);
  }

  label {
    display: grid;
  }

  .altered :global(input) {
    background: var(--accent-wash);
    font-weight: 600;
  }
</style>
