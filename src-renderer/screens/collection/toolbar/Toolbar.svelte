<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down-wide-narrow';
  import ArrowUp from '@lucide/svelte/icons/arrow-up-narrow-wide';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Columns from '@lucide/svelte/icons/columns-3';
  import X from '@lucide/svelte/icons/x';
  import { SHOWN_COLUMNS } from '#shared/collection/columns';
  import { allFacets, facetOf, isFacetId } from '#shared/collection/facets';
  import { SAVED_VIEWS, type SavedView } from '#shared/collection/saved-views';
  import { conditionsOf, decodeView, toggled } from '#shared/collection/view';
  import { useLibrary } from '../../../library/library';
  import { collectionLink, tabNamed, TABS } from '../../../navigation/links/collection';
  import { go } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';
  import { useCollection } from '../collection.svelte';
  import FilterPicker from './FilterPicker.svelte';

  const [library, collection] = [useLibrary(), useCollection()];
  const { view, tab, stages, ownFields, opened } = $derived(collection);
  const facets = $derived(allFacets(stages, ownFields));
  const conditions = $derived(conditionsOf(view.filter));

  function recall(saved: SavedView): void {
    library.remember(SHOWN_COLUMNS, saved.columns);
    go(collectionLink(decodeView(saved.query), tabNamed(saved.tab)));
  }
</script>

<div class="bar row">
  <nav aria-label="Views of the collection">
    {#each TABS as { id, label } (id)}
      <a
        class={['button', { primary: id === tab }]}
        href={collectionLink(view, id, id === 'dashboard' ? undefined : opened?.id)}
        aria-current={id === tab ? 'page' : undefined}
      >
        {label}
      </a>
    {/each}
  </nav>
  <div class="search">
    <SearchBox
      label="Search the collection"
      bind:value={() => view.search, (search) => collection.look({ search })}
    />
  </div>
  <FilterPicker {facets} />
  {#if tab !== 'dashboard'}
    <select
      aria-label="Group by"
      bind:value={() => view.group ?? '', (id) => collection.look({ group: isFacetId(id) ? id : null })}
    >
      <option value="">No groups</option>
      {#each facets as { id, label } (id)}<option value={id}>Group: {label}</option>{/each}
    </select>
    <select
      aria-label="Sort by"
      bind:value={() => view.sort ?? '', (id) => collection.look({ sort: id || null })}
    >
      <option value="">Order added</option>
      {#each collection.columns as { id, label } (id)}<option value={id}>Sort: {label}</option>{/each}
    </select>
    <Button
      icon={view.descending ? ArrowDown : ArrowUp}
      label="Reverse the order"
      aria-pressed={view.descending}
      disabled={!view.sort}
      onclick={() => collection.look({ descending: !view.descending })}
    />
  {/if}
  {#if tab === 'table'}
    <Button icon={Columns} onclick={() => (collection.asking = { for: 'columns' })}>Columns</Button>
  {/if}
  <Menu
    label="Views"
    labelled
    icon={Bookmark}
    items={[
      ...library.setting(SAVED_VIEWS).map((saved) => ({ label: saved.name, run: () => recall(saved) })),
      { label: 'Save or delete a view…', icon: Bookmark, run: () => (collection.asking = { for: 'views' }) },
    ]}
  />
</div>
{#if conditions.length > 0}
  <div class="bar row filters" role="group" aria-label="Filters in use">
    {#each conditions as [id, values] (id)}
      {const facet = $derived(facetOf(id, stages))}
      {#each values as value (value)}
        <Button
          small
          title="Take this filter away"
          onclick={() => collection.look({ filter: toggled(view.filter, id, value) })}
        >
          <span class="hint">{facet.label}</span>
          {facet.show(value)}
          <X aria-hidden="true" />
        </Button>
      {/each}
    {/each}
    <Button small variant="quiet" onclick={() => collection.look({ filter: {} })}>Clear the filters</Button>
  </div>
{/if}

<style>
  .bar {
    padding: var(--space-2) var(--space-5);
  }

  .filters {
    max-height: 5rem;
    padding-top: 0;
    overflow: auto;
  }

  .filters :global(.plain) {
    border-radius: 1rem;
    background: var(--accent-wash);
  }

  nav {
    display: flex;
  }

  a:not(:first-child) {
    margin-left: -1px;
    border-top-left-radius: 0;
    border-bottom-left-radius: 0;
  }

  a:not(:last-child) {
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
  }

  .search {
    display: grid;
    flex: 1 1 12rem;
  }

  select {
    width: 9rem;
  }
</style>
