<!-- @component Every finished game, or everyone who has played one. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { counted } from '#shared/base/counted';
  import { searcher } from '#shared/base/search';
  import { playedIn } from '#shared/results/played';
  import { SAMPLE_RESULTS } from '#shared/results/sample';
  import { GAMES, resultsTable } from '#shared/results/words';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import { playerLink, resultsLink } from '../../../navigation/links/results';
  import { go, href, type Route } from '../../../navigation/routes';
  import Games from '../../../parts/results/Games.svelte';
  import LogDialog from '../../../parts/results/LogDialog.svelte';
  import Button from '../../../ui/Button.svelte';
  import CsvButton from '../../../ui/CsvButton.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Page from '../../../ui/Page.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Players from './Players.svelte';

  let { route }: { route: Route } = $props();
  const [library, shell] = [useLibrary(), useShell()];
  const TABS = [
    { id: 'results', label: 'Games' },
    { id: 'players', label: 'Players' },
  ];
  const tab = $derived(route.path[0]!);
  const games = $derived(playedIn(library));
  let query = $state('');
  const search = $derived(
    searcher(games, ({ sides, date, game, mission, occasion, notes }) => [
      [
        ...sides.flatMap(({ name, army, faction }) => [name, army, faction]),
        date,
        game,
        mission,
        occasion,
        notes,
      ].join(' '),
    ]),
  );
  const matching = $derived(query.trim() ? new Set(search(query)) : null);
  const found = $derived(games.filter((game) => matching?.has(game) ?? true));
  const open = $derived(route.query.get('open'));
  const result = $derived(library.get('result', open ?? ''));

  const log = (): void => go(href(`play/${tab}`, { open: 'new' }), { replace: true });
  const startImport = (): void => shell.startImport({ as: 'results' });

  useKeys('Results', () => [
    { keys: 'l', does: 'Log a game', run: log },
    { keys: 'i', does: 'Import a sheet of results', run: startImport },
  ]);
</script>

<Page
  title="Results"
  subtitle={counted(games.length, GAMES)}
  back={{ href: href('play'), label: 'Back to Play' }}
>
  {#snippet actions()}
    <Button icon={FileDown} keys="i" onclick={startImport}>Import a sheet</Button>
    <Button variant="primary" icon={NotebookPen} keys="l" onclick={log}>Log a game</Button>
  {/snippet}
  {#if games.length === 0 && library.all('player').length === 0}
    <EmptyState
      icon={NotebookPen}
      title="No results yet"
      text="Log last night’s game, or import your club’s sheet. Games that you finish in the tracker or in an event come here by themselves."
    >
      <Button onclick={() => shell.startImport({ source: SAMPLE_RESULTS })}>Try a sample sheet</Button>
    </EmptyState>
  {:else}
    <div class="stack lists">
      <Tabs
        label="Results"
        tabs={TABS}
        selected={tab}
        onselect={(id) => go(id === 'players' ? playerLink() : resultsLink())}
      >
        <div class="stack">
          {#if tab === 'players'}
            <Players {games} />
          {:else}
            <div class="row">
              <SearchBox label="Search the games" bind:value={query} />
              <CsvButton name="Results" rows={() => resultsTable(found)} />
            </div>
            <Games games={found.map((game) => ({ game }))} />
            {#if found.length === 0}<p class="hint">
                {matching ? 'No game matches that.' : 'No game has been finished.'}
              </p>{/if}
          {/if}
        </div>
      </Tabs>
    </div>
  {/if}
</Page>
{#if open === 'new' || result}
  {#key open}<LogDialog {result} onclose={() => go(href(`play/${tab}`), { replace: true })} />{/key}
{/if}

<style>
  .lists {
    max-width: 56rem;
    margin: 0 auto;
  }

  .row {
    justify-content: space-between;
  }
</style>
