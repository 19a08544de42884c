<!-- @component What can be added to the selected force: favourites, units by role, and the forces that go with it. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { untrack } from 'svelte';
  import { favouritesOf, toggleFavourite } from '#shared/armies/lists/favourites';
  import { stockOf } from '#shared/armies/lists/figures';
  import type { Section } from '#shared/armies/lists/outline';
  import { keepingLines, shelfFor, type Shelved } from '#shared/armies/lists/shelf';
  import { groupsOf } from '#shared/base/groups';
  import { searcher } from '#shared/base/search';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import { indexAfterKey } from '../../../ui/roving';
  import { useBuilding } from './building';
  import { later } from './later';
  import Price from './Price.svelte';

  let { section }: { section: Section } = $props();
  const id = $props.id();
  const library = useLibrary();
  const undo = useUndo();
  const building = useBuilding();
  let input: HTMLInputElement;
  let query = $state('');
  let markedKey = $state('');
  let ownedOnly = $state(false);

  const forceId = $derived(section.force.id);
  const gameId = $derived(building.game.system.id);
  const catalogueId = $derived(section.force.catalogue.id);
  const favourites = $derived(favouritesOf(library, gameId, catalogueId));
  const stock = $derived(stockOf(library, gameId));
  const shelve = (): Shelved[] => shelfFor(building.game, building.list, section, favourites);
  /** Another force's offers are shown at once. After an edit they are nearly the same, and can wait. */
  let shelf = $derived(forceId ? untrack(shelve) : []);
  $effect(() => {
    void [building.list, favourites];
    return later(() => (shelf = shelve()));
  });

  const idOf = ({ group, key }: Shelved): string => group + key;
  const latest = $derived(new Map(shelf.map((offer) => [idOf(offer), offer])));
  const last = { lines: [] as Shelved[] };
  /** Each line that reads as it did is not drawn again. Its price and its adding are for `latest` to say. */
  const lines = $derived((last.lines = keepingLines(shelf, last.lines)));
  const offered = $derived(lines.filter(({ entryId }) => !ownedOnly || !entryId || stock(entryId).owned > 0));
  const found = $derived.by(() => {
    if (!query.trim()) return offered;
    const best = searcher(offered, ({ name, group }) => [name, group])(query);
    return groupsOf(best, ({ group }) => group).flat();
  });
  /** A faction has hundreds. Those far below the fold follow the first frame. */
  const FIRST_DRAWN = 60;
  let opening = $state(true);
  $effect(() => later(() => (opening = false)));
  const drawn = $derived(opening ? found.slice(0, FIRST_DRAWN) : found);
  const removals = $derived(
    favourites.map((kept) => ({
      label: `Remove ${kept.name}`,
      run: () => undo.offer(toggleFavourite(library, kept), `${kept.name} is no longer a favourite.`),
    })),
  );

  const place = $derived(
    Math.max(
      0,
      found.findIndex(({ key }) => key === markedKey),
    ),
  );
  const marked = $derived(found[place]);

  function add(offer: Shelved): void {
    markedKey = offer.key;
    building.edit(`Add ${offer.name}`, latest.get(idOf(offer))!.add);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, isComposing, altKey } = event;
    if (key === 'Escape') query = '';
    if (isComposing || altKey || !marked || !['Enter', 'ArrowUp', 'ArrowDown'].includes(key)) return;
    event.preventDefault();
    if (key === 'Enter') {
      add(marked);
      // The next name is typed over this one, and Enter again adds another.
      return input.select();
    }
    const next = indexAfterKey(key, place, found.length)!;
    markedKey = found[next]!.key;
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  /** Searches for the role, unit or force that a problem names. False if none is on offer. */
  export function show(entryId: string, key?: string): boolean {
    const text =
      shelf.find(({ roleId }) => roleId === entryId)?.group ??
      shelf.find((offer) => offer.key === key || offer.entryId === entryId)?.name;
    if (!text) return false;
    [query, markedKey, ownedOnly] = [text, '', false];
    input.focus();
    return true;
  }

  useKeys('This screen', () => [{ keys: ['a', '/'], does: 'Find a unit to add', run: () => input.select() }]);
</script>

<section aria-label="What you can add">
  <div class="row top">
    <h2 class="caps truncate" title={building.names.get(forceId)}>
      {building.outline.length > 1 ? `Add to ${building.names.get(forceId)}` : 'Add'}
    </h2>
    {#if favourites.length > 0}<Menu label="Remove a favourite" icon={Star} items={removals} />{/if}
  </div>
  <input
    bind:this={input}
    bind:value={query}
    role="combobox"
    aria-label="Find a unit to add"
    aria-controls={id}
    aria-expanded={found.length > 0}
    aria-activedescendant={marked && `${id}-${place}`}
    placeholder="Find a unit or a role"
    autocomplete="off"
    spellcheck="false"
    oninput={() => (markedKey = '')}
    {onkeydown}
  />
  <label class="row hint"><input type="checkbox" bind:checked={ownedOnly} /> Only what I own</label>
  <ul {id} class="bare-list" role="listbox" aria-label="On offer" tabindex="-1" hidden={found.length === 0}>
    {#each drawn as offer, at (idOf(offer))}
      {const { group, name, entryId, detail, count, full, costs } = $derived(offer)}
      {const { owned, painted } = $derived(stock(entryId ?? ''))}
      {#if group !== found[at - 1]?.group}<li class="caps truncate" aria-hidden="true">{group}</li>{/if}
      <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search field's) -->
      <li id="{id}-{at}" role="option" aria-selected={at === place} onclick={() => add(offer)}>
        <span class={['words', { full }]}>
          <span dir="auto">{name}</span>
          {#if count > 0}<span class="count figures" title="In this force">×{count}</span>{/if}
          {#if full}<span class="hint">{count > 0 ? 'at its limit' : 'not allowed now'}</span>{/if}
          {#if detail}<span class="detail hint truncate" title={detail}>{detail}</span>{/if}
          {#if owned > 0}<span class="detail owned figures">{owned} owned, {painted} painted</span>{/if}
        </span>
        {#if costs}<Price costs={latest.get(idOf(offer))?.costs ?? costs} />{/if}
      </li>
    {/each}
  </ul>
  <p class="hint" role="status">
    {#if ownedOnly && !found.some(({ entryId }) => entryId)}
      None of these is linked to your collection. Add a unit and click Link an entry, and every later list
      will know it.
    {:else if found.length === 0}
      {query.trim() ? `Nothing matches “${query}”.` : 'This force takes no units.'}
      {#if building.outline.length > 1}Select another force in the list to see what it takes.{/if}
    {/if}
  </p>
</section>

<style>
  section {
    display: flex;
    flex: 0 0 clamp(15.5rem, 19%, 23rem);
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-1) var(--space-2) 0 var(--space-5);
  }

  .caps {
    font-variant-numeric: lining-nums;
  }

  .top {
    flex: none;
    flex-wrap: nowrap;
    justify-content: space-between;
    height: var(--control);
  }

  ul {
    position: relative;
    margin-left: calc(-1 * var(--space-2));
    padding-bottom: var(--space-4);
    overflow: auto;
    outline: none;
    scroll-padding-top: 2rem;
  }

  li {
    padding: 0.1875rem var(--space-2);
    line-height: 1.2;
  }

  li.caps {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-top: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
    font-size: var(--text-sm);
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--paper-sunk);
  }

  input:focus ~ ul [aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  .words {
    flex: 1;
    min-width: 0;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .full {
    color: var(--ink-soft);
  }

  .count,
  .owned {
    color: var(--accent);
    font-weight: 700;
  }

  .count,
  .words .hint,
  .detail {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .detail {
    display: block;
  }

  @media (width < 64rem) {
    ul {
      max-height: 12rem;
    }
  }
</style>
