<!-- @component What the app opens on: the game, the event, the project and the armies that are in hand. -->
<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import Dices from '@lucide/svelte/icons/dices';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { today } from '../../ui/calendar';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import type * as CloserLook from './closer-look';
  import {
    armyItem,
    COLLECTION,
    eventLead,
    gameInHand,
    latestEvents,
    projectLead,
    projectsByDate,
  } from './in-hand';
  import { recentArmies } from './recent';
  import Tile from './Tile.svelte';
  import Vacancy from './Vacancy.svelte';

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
  const collection = $derived(closer ? closer.collection(library) : COLLECTION);
  /** Each keeps its place whether it is filled or not, so that nothing moves as the closer look comes in. */
  const places = $derived([
    {
      keys: 'g',
      heading: 'Game in progress',
      lead: game,
      icon: Dices,
      text: 'No game is being played.',
      label: 'New game',
      href: href('play/new'),
    },
    {
      keys: 'e',
      heading: 'Next event',
      lead: event,
      icon: Trophy,
      text: 'No event is under way.',
      label: 'New event',
      href: href('events/new'),
    },
    {
      keys: 'p',
      heading: 'Painting project',
      lead: project,
      icon: Paintbrush,
      text: 'Nothing is due.',
      label: 'Plan a project',
      href: href('collection/projects'),
    },
    {
      keys: 'c',
      heading: 'Your figures',
      lead: collection,
      icon: Boxes,
      text: 'None are listed yet.',
      label: 'Bring them in',
      href: href('collection'),
    },
  ]);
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
    ...places.flatMap(({ keys, lead }) =>
      lead ? { keys, does: `${lead.action}: ${lead.title}`, run: () => go(lead.link) } : [],
    ),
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
  {/snippet}
  <div class="home">
    <div class="grid leads">
      {#each places as { keys, heading, lead, ...vacancy } (keys)}
        <section aria-label={heading}>
          <div class="heading">
            <h2 class="caps">{lead?.heading ?? heading}</h2>
            {#if lead?.more}<a href={lead.more.link}>{lead.more.label}</a>{/if}
          </div>
          {#if lead}<Tile item={lead} {keys} action={lead.action} photos={!!closer} />{:else}<Vacancy
              {...vacancy}
            />{/if}
        </section>
      {/each}
    </div>
    <section aria-label="Recent armies">
      <div class="heading">
        <h2 class="caps">Recent armies</h2>
        {#if total > armies.length}<a href={href('armies')}>See all {showNumber(total)}</a>{/if}
      </div>
      <ul class="grid bare-list">
        {#each armies as item, at (item.link)}
          <li><Tile {item} keys={String(at + 1)} photos={!!closer} /></li>
        {:else}
          <li><Vacancy icon={Swords} label="Make a first army" href={href('welcome')} /></li>
        {/each}
      </ul>
    </section>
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
    max-width: 104rem;
    margin: clamp(-0.5rem, 10vh - 5rem, 2rem) auto 0;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(16rem, 22%), 100%), 1fr));
    gap: var(--space-3) var(--space-4);
  }

  .leads section {
    min-height: 13.5rem;
  }

  @media (width >= 100rem) {
    .home {
      --face: 1.3;
    }

    .leads section {
      min-height: 17rem;
    }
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
    line-height: 1;
  }

  footer .row {
    gap: var(--space-4);
  }
</style>
