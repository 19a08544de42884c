<!-- @component What the app opens on: the game, the event, the project and the armies that are in hand. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Flag from '@lucide/svelte/icons/flag';
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { today } from '../../ui/calendar';
  import EmptyState from '../../ui/EmptyState.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import type * as CloserLook from './closer-look';
  import { armyItem, eventLead, gameInHand, latestEvents, projectLead, projectsByDate } from './in-hand';
  import { recentArmies } from './recent';
  import Tile from './Tile.svelte';

  const [library, shell] = [useLibrary(), useShell()];
  const day = today();
  let closer = $state.raw<typeof CloserLook>();
  onMount(() => {
    const look = async (): Promise<unknown> => (closer = await import('./closer-look'));
    const waiting = requestIdleCallback(look, { timeout: 300 });
    return () => cancelIdleCallback(waiting);
  });

  // An event's game may only be one that is watched, which takes the closer look to tell.
  const game = $derived(closer ? closer.game(library) : gameInHand(library, ({ occasion }) => !occasion));
  const event = $derived.by(() => {
    const [latest] = latestEvents(library);
    return latest && (closer ? closer.event(library) : eventLead(latest, library));
  });
  const project = $derived.by(() => {
    const [nearest] = projectsByDate(library, day);
    return nearest && (closer ? closer.project(library, day) : projectLead(nearest, library, day));
  });
  const collection = $derived(closer?.collection(library));
  const leads = $derived(
    Object.entries({ g: game, e: event, p: project, c: collection }).flatMap(([keys, lead]) =>
      lead ? { keys, lead } : [],
    ),
  );
  const armies = $derived(recentArmies(library).map((army) => armyItem(army, library)));
  const total = $derived(library.all('army').length);
  /** Where the things are that have no tile. */
  const ELSEWHERE = [
    ['campaign', 'Campaigns', 'events'],
    ['result', 'Results and players', 'play/results'],
    ['scenario', 'Scenarios', 'play/scenarios'],
    ['paint', 'Paints', 'collection/paints'],
    ['recipe', 'Recipes', 'collection/recipes'],
    ['purchase', 'Shopping', 'collection/shopping'],
    ['gameData', 'Game data', 'rules/data'],
  ] as const;
  const elsewhere = $derived(ELSEWHERE.filter(([kind]) => library.all(kind).length > 0));

  useKeys('In hand', () => [
    ...leads.map(({ keys, lead }) => ({
      keys,
      does: `${lead.action}: ${lead.title}`,
      run: () => go(lead.link),
    })),
    ...armies.map(({ title, link }, at) => ({
      keys: `${at + 1}`,
      does: `Open: ${title}`,
      run: () => go(link),
    })),
  ]);
</script>

<Page title="In hand" subtitle={new Date().toLocaleDateString(undefined, { dateStyle: 'full' })}>
  {#snippet actions()}
    <Button icon={FileDown} onclick={() => shell.startImport()}>Import</Button>
    <Button icon={Plus} href={href('armies', { open: 'new' })}>New army</Button>
    <Button icon={Plus} href={href('play/new')}>New game</Button>
    <Button icon={Plus} href={href('events/new')}>New event</Button>
  {/snippet}
  <div class="home">
    {#if leads.length > 0}
      <div class="grid">
        {#each leads as { keys, lead } (keys)}
          <section aria-label={lead.heading}>
            <div class="heading">
              <h2 class="caps">{lead.heading}</h2>
              {#if lead.more}<a href={lead.more.link}>{lead.more.label}</a>{/if}
            </div>
            <Tile item={lead} {keys} action={lead.action} photos={!!closer} />
          </section>
        {/each}
      </div>
    {/if}
    {#if armies.length > 0}
      <section aria-label="Recent armies">
        <div class="heading">
          <h2 class="caps">Recent armies</h2>
          {#if total > armies.length}<a href={href('armies')}>See all {showNumber(total)}</a>{/if}
        </div>
        <ul class="grid bare-list">
          {#each armies as item, at (item.link)}<li>
              <Tile {item} keys={String(at + 1)} photos={!!closer} />
            </li>{/each}
        </ul>
      </section>
    {:else if closer && leads.length === 0}
      <EmptyState
        icon={Flag}
        title="Nothing in hand"
        text="The game that you are playing, your next event, the project that is due and your latest armies will wait for you here."
      >
        <Button variant="primary" href={href('welcome')}>Make a first army</Button>
      </EmptyState>
    {/if}
    <footer class="hint">
      <p class="row">
        {#each elsewhere as [, label, path] (path)}<a href={href(path)}>{label}</a>{/each}
      </p>
      <p>
        <KeyCap keys="mod+k" /> finds anything, <KeyCap keys="mod+z" /> undoes anything, and <KeyCap
          keys="?"
        /> lists the keys.
      </p>
    </footer>
  </div>
</Page>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-4), 6vh - 1.75rem, var(--space-6));
    max-width: 90rem;
    margin: clamp(-0.5rem, 10vh - 5rem, 2rem) auto 0;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(16rem, 22%), 100%), 1fr));
    gap: var(--space-3) var(--space-4);
  }

  /* One or two things in hand take more room each, but never the whole width. */
  div.grid:not(:has(> :nth-child(3))) {
    grid-template-columns: repeat(auto-fill, minmax(min(max(16rem, 40%), 100%), 1fr));
  }

  div.grid:has(> :nth-child(3)) {
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  }

  section,
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  .heading,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .heading a {
    font-size: var(--text-sm);
  }

  footer .row {
    gap: var(--space-4);
  }
</style>
