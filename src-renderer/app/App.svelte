<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { FIRST_ARMY } from '#shared/armies/first-army';
  import { Failure } from '#shared/base/failure';
  import { InputError } from '#shared/base/input-error';
  import { giveCentimetres } from '#shared/base/lengths';
  import { photoFinder } from '#shared/collection/photos/find-photo';
  import { LENGTHS } from '#shared/records/regional';
  import { applyAppearance } from '../library/appearance';
  import { call } from '../library/call';
  import { provideLibrary, type Library, type WindowNews } from '../library/library';
  import { createUndo, provideUndo } from '../library/undo.svelte';
  import { dimForBed } from '../navigation/bed';
  import { provideShell } from '../navigation/importing';
  import { go, href, parseRoute } from '../navigation/routes';
  import { provideGames } from '../parts/game-views';
  import { provideFindPhoto } from '../parts/photos/find-photo';
  import { createThumbnails, provideThumbnails } from '../parts/photos/thumbnails';
  import ConflictBanner from '../screens/settings/ConflictBanner.svelte';
  import { reloadAfter, whyReloaded } from '../screens/settings/replaced';
  import { copyText } from '../ui/clipboard';
  import { createDrafts, guardDrafts, provideDrafts } from '../ui/fields/drafts.svelte';
  import { pressKey, provideKeyGroups, useKeys } from '../ui/keys';
  import { guardAgainstRepeats } from '../ui/repeats';
  import { provideToasts, type Toasts } from '../ui/toasts.svelte';
  import ToastTray from '../ui/ToastTray.svelte';
  import { COMMANDS, type Shell } from './commands';
  import { detailsOf } from './fault-details';
  import { GAME_SCREENS } from './games';
  import HaltBanner from './HaltBanner.svelte';
  import { noteOpened } from './home/recent';
  import Importer from './importing/Importer.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import Masthead from './Masthead.svelte';
  import Outlet from './Outlet.svelte';
  import type Palette from './Palette.svelte';
  import { firstPlace, WELCOME } from './screens';
  import { watchTyping } from './typing';

  let props: { library: Library; toasts: Toasts } = $props();
  const library = provideLibrary(untrack(() => props.library));
  const toasts = provideToasts(untrack(() => props.toasts));
  const undo = provideUndo(createUndo(library, toasts));
  const keyGroups = provideKeyGroups([]);
  provideThumbnails(createThumbnails());
  const findPhoto = $derived(photoFinder(library));
  provideFindPhoto((sitter) => findPhoto(sitter));
  const typing = watchTyping();
  onDestroy(typing.stop);
  onDestroy(guardAgainstRepeats());
  const drafts = provideDrafts(createDrafts());
  onDestroy(guardDrafts(drafts));

  let hash = $state(location.hash);
  const place = $derived(parseRoute(hash).screen ? hash : firstPlace(library));
  const route = $derived(parseRoute(place ?? href(WELCOME.id)));
  // Otherwise deleting the last of something would carry the window off to another screen.
  $effect(() => {
    if (place && !parseRoute(location.hash).screen) go(place, { replace: true });
  });
  let dialog = $state<Parameters<Shell['open']>[0] | null>(null);
  const close = (): void => void (dialog = null);

  /** Fetched once the launch has nothing better to do, so that what is typed after its key is not lost. */
  const palette = (): Promise<{ default: typeof Palette }> => import('./Palette.svelte');
  /** Nobody has asked for it yet, so a host that has gone meanwhile is no fault to report. */
  const fetchPalette = (): void => void palette().catch(() => {});
  onMount(() => void setTimeout(() => requestIdleCallback(fetchPalette, { timeout: 500 }), 500));

  let importer: Importer;

  const shell: Shell = {
    library,
    open: (name) => (dialog = name),
    step(direction) {
      // `execCommand` is deprecated, but still the only way to a text field's own history.
      if (typing.owns(direction)) document.execCommand(direction);
      else if (!document.querySelector(':modal')) void undo.step(direction);
    },
    startImport: (request) => importer.start(request),
    importFiles: (picked, army) => void importer.take(picked, army),
    pickGames: () => (dialog = 'games'),
  };
  provideShell(shell);
  provideGames(GAME_SCREENS);

  /** Once a reload has begun, the page can only ask whether to leave. Before that, it can wait for the disk instead. */
  function reload(): boolean {
    if (!drafts.leave() || library.state.is !== 'saving') return false;
    void library.allSaved().then((saved) => saved && location.reload());
    return true;
  }

  useKeys('Everywhere', () => [
    ...COMMANDS.flatMap(({ keys, label, repeats, run }) =>
      keys ? [{ keys, does: label, anytime: true, repeats, run: () => run(shell) }] : [],
    ),
    { keys: ['mod+r', 'F5'], does: 'Reload', anytime: true, overrides: true, run: reload },
  ]);
  $effect(() => applyAppearance(library));
  const lengths = $derived(library.setting(LENGTHS));
  giveCentimetres(() => lengths === 'both');
  const isDisplay = $derived(route.query.has('display'));
  const inBed = $derived(route.query.has('bed'));
  $effect(() => (inBed ? dimForBed() : undefined));

  const guide = $derived(library.setting(FIRST_ARMY));
  const inGame = $derived(route.screen === 'play' && !!library.get('game', route.path[0] ?? ''));
  const isGuided = $derived(!isDisplay && !inBed && !inGame && route.screen !== WELCOME.id);
  const openArmy = $derived(route.screen === 'armies' ? route.path[0] : undefined);
  $effect(() => void (openArmy && untrack(() => noteOpened(openArmy, library))));

  /** What was being typed is then about records that have gone, and must not be written over the new ones. */
  let replaced = false;
  const wouldLose = (): boolean => (!replaced && !drafts.leave()) || library.unsent > 0;

  async function hear(news: WindowNews): Promise<void> {
    // Every window hears the menu, and one undo must not become two.
    if (isDisplay && (news.type === 'file' || news.type === 'menu')) return;
    if (news.type === 'file') {
      const bytes = await call('app/take-file', { id: news.id });
      if (bytes) importer.start({ source: new File([bytes], news.name) });
    } else if (news.type === 'restored' || news.type === 'moved') {
      replaced = true;
      reloadAfter(news.type);
    } else if (news.type === 'backups') for (const problem of news.problems) toasts.warn(problem);
    else COMMANDS.find(({ id }) => id === news.command)?.run(shell);
  }
  onMount(() => library.onNews(hear));
  const reloaded = whyReloaded();
  if (reloaded) toasts.say(reloaded);

  function report(error: unknown): void {
    if (!(error instanceof Error) || error.name === 'AbortError') return;
    if (error instanceof InputError || error instanceof Failure) return toasts.warn(error.message);
    toasts.warn(`Something went wrong: ${error.message}`, {
      label: 'Copy the details',
      run: () => void copyText(detailsOf(error), 'the details', toasts),
    });
  }
</script>

<svelte:window
  onhashchange={() => (hash = location.hash)}
  onkeydown={(event) => pressKey(keyGroups, event, drafts)}
  onbeforeunload={(event) => wouldLose() && event.preventDefault()}
  onerror={(event) => report('error' in event && event.error)}
  onunhandledrejection={(event) => report(event.reason)}
/>

<div class="app">
  {#if !isDisplay}<Masthead {shell} current={route.screen} />{/if}
  {#if 'why' in library.state}{#key library.state.is}<HaltBanner {...library.state} />{/key}{/if}
  <ConflictBanner />
  {#if guide && isGuided}
    {#await import('./welcome/GuideBar.svelte') then { default: GuideBar }}<GuideBar
        {guide}
        {route}
      />{/await}
  {/if}
  <main tabindex="-1"><Outlet {route} /></main>
</div>
{#if dialog === 'palette'}{#await palette() then { default: Palette }}<Palette
      {shell}
      onclose={close}
    />{/await}{/if}
{#if dialog === 'keys'}<KeysDialog onclose={close} />{/if}
{#if dialog === 'games'}
  {#await import('../parts/picks/GamesDialog.svelte') then { default: GamesDialog }}<GamesDialog
      onclose={close}
    />{/await}
{/if}
{#if dialog === 'manual'}{#await import('./Help.svelte') then { default: Help }}<Help
      {route}
      onclose={close}
    />{/await}{/if}
<Importer bind:this={importer} />
<ToastTray />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
</style>
