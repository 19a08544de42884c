<script lang="ts">
  import { untrack } from 'svelte';
  import { useLibrary } from '../../library/library';
  import { go, href, type Route } from '../../navigation/routes';
  import BinnedPage from '../../parts/bin/BinnedPage.svelte';
  import Missing from '../../ui/Missing.svelte';
  import GameList from './GameList.svelte';
  import NewGame from './setup/NewGame.svelte';
  import Tracker from './Tracker.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const id = $derived(route.path[0]);
  const game = $derived(id === undefined ? undefined : library.get('game', id));
  const back = { href: href('play'), label: 'Back to the games' };
  /** Kept here so that it lasts from one game to its rematch. An event in bed mode asks for it with `?bed`. */
  let bed = $state(untrack(() => route.query.has('bed')));
  $effect(() => {
    if (!bed && route.query.has('bed')) go(href(['play', ...route.path].join('/')), { replace: true });
  });
</script>

{#if id === undefined}
  <GameList />
{:else if id === 'new'}
  {#key route}<NewGame query={route.query} />{/key}
{:else if id === 'players' && route.path[1]}
  {#await import('./results/PlayerPage.svelte') then { default: PlayerPage }}
    {#key route.path[1]}<PlayerPage {route} />{/key}
  {/await}
{:else if id === 'results' || id === 'players'}
  {#await import('./results/ResultsScreen.svelte') then { default: ResultsScreen }}<ResultsScreen
      {route}
    />{/await}
{:else if id === 'missions'}
  {#await import('./missions/MissionsPage.svelte') then { default: MissionsPage }}
    <MissionsPage id={route.path[1]} query={route.query} />
  {/await}
{:else if id === 'scenarios'}
  {#await import('./scenarios/Scenarios.svelte') then { default: Scenarios }}
    <Scenarios path={route.path.slice(1)} />
  {/await}
{:else if game?.deletedAt}
  <BinnedPage record={game} {back} />
{:else if game}
  {#key id}
    {#await library.loadGame(id) then}
      {#if route.query.has('display')}
        {#await import('./sheet/ScoreDisplay.svelte') then { default: ScoreDisplay }}<ScoreDisplay
            {game}
          />{/await}
      {:else if route.path[1] === 'report'}
        {#await import('./report/ReportPage.svelte') then { default: ReportPage }}<ReportPage
            {game}
          />{/await}
      {:else}
        <Tracker opened={game} replay={route.query.has('replay')} bind:bed />
      {/if}
    {/await}
  {/key}
{:else}
  <Missing what="game" {back} />
{/if}
