<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { onDestroy, onMount, tick } from 'svelte';
  import { searcher } from '#shared/base/search';
  import type { Findable } from '../navigation/findable';
  import { go, href } from '../navigation/routes';
  import Portrait from '../parts/photos/Portrait.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import { modal } from '../ui/modal';
  import SearchList from '../ui/SearchList.svelte';
  import { COMMANDS, type Shell } from './commands';
  import { GAME_SCREENS } from './games';
  import { ALL_SCREENS } from './screens';
  import { SOURCES } from './sources';

  let { shell, onclose }: { shell: Shell; onclose: () => void } = $props();
  const MOST_SHOWN = 40;

  const basics: Findable[] = [
    ...ALL_SCREENS.map(({ id, label }) => ({ sort: 'Screen', title: label, to: href(id) })),
    ...COMMANDS.filter(({ id }) => id !== 'find').map(({ label, keys, run }) => ({
      sort: 'Command',
      title: label,
      keys: keys?.[0],
      to: () => run(shell),
    })),
  ];
  let everything = $state.raw(basics);
  let loading: Promise<void>;
  let query = $state('');
  const search = $derived(searcher(everything, ({ title, detail = '', sort }) => [title, detail, sort]));
  const found = $derived(query.trim() ? search(query).slice(0, MOST_SHOWN) : basics);

  async function loadSources(): Promise<void> {
    const sources = await Promise.all(SOURCES.map((load) => load()));
    everything = [...basics, ...sources.flatMap((source) => source.findables(shell.library, GAME_SCREENS))];
  }
  onMount(() => void (loading = loadSources()));

  /** A pick waits for the sources, and by then the palette may have been closed, or picked from twice. */
  let closed = false;
  onDestroy(() => (closed = true));

  async function pick(index: number): Promise<void> {
    await loading;
    const to = !closed && found[index]?.to;
    if (!to) return;
    closed = true;
    onclose();
    await tick();
    if (typeof to === 'string') go(to);
    else to();
  }
</script>

<dialog aria-label="Find anything" closedby="any" {onclose} oncancel={onclose} {@attach modal}>
  <SearchList bind:query {found} onpick={pick}>
    {#snippet field(attributes)}
      <div class="query">
        <Search aria-hidden="true" />
        <input
          {...attributes}
          aria-label="Find anything"
          placeholder="An army, a name, a game, a rule, a command…"
        />
      </div>
    {/snippet}
    {#snippet line(item)}
      {#if item.colour}<Portrait name={item.title} colour={item.colour} size="1.125rem" />{/if}
      <strong class="truncate">{item.title}</strong>
      <span class="detail hint truncate">{item.detail}</span>
      {#if item.keys}<KeyCap keys={item.keys} />{/if}
      <span class="caps">{item.sort}</span>
    {/snippet}
  </SearchList>
  {#if found.length === 0}<p class="hint" role="status">Nothing matches “{query}”.</p>{/if}
</dialog>

<style>
  dialog {
    width: 40rem;
    margin-top: 12vh;
    background: var(--paper-raised);
  }

  .query {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line-strong);
    font-size: var(--text-lg);
  }

  input {
    flex: 1;
    border: 0;
  }

  dialog :global([role='listbox']) {
    max-height: 62vh;
    padding: var(--space-2);
  }

  dialog :global([role='option']) {
    align-items: center;
    padding: 0.375rem var(--space-3);
  }

  .detail {
    flex: 1 1 0;
  }

  .caps {
    flex: none;
    font-size: var(--text-sm);
  }

  p {
    padding: var(--space-4);
  }
</style>
