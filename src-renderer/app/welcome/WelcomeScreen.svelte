<!-- @component What a new library opens on: it asks what the user plays, and what they have. -->
<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sprout from '@lucide/svelte/icons/sprout';
  import Swords from '@lucide/svelte/icons/swords';
  import Table from '@lucide/svelte/icons/table';
  import { FIRST_ARMY, guideFrom, type Guide } from '#shared/armies/first-army';
  import { PICKED } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { go, goLater, href, type Route } from '../../navigation/routes';
  import GamePicker from '../../parts/picks/GamePicker.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { firstPlace, HOME, WELCOMED } from '../screens';
  import { bring } from './bring';
  import { adoptRegion } from './region';

  let { route }: { route: Route } = $props();
  const [library, shell] = [useLibrary(), useShell()];
  const WAYS = [
    {
      have: 'sheet',
      icon: Table,
      title: 'A spreadsheet',
      text: 'Of your figures or their stats, just as it is.',
    },
    { have: 'list', icon: ScrollText, title: 'An army list', text: 'A roster file, or text from any app.' },
    { have: 'data', icon: Library, title: 'Game data', text: 'BattleScribe or New Recruit catalogues.' },
    { have: 'nothing', icon: Sprout, title: 'Nothing yet', text: 'Start from scratch, or from a sample.' },
  ] as const;
  let starting = false;

  function answer(have: Guide['have'] | null): void {
    // Otherwise the home would take this screen's place at the first answer.
    go(href(route.screen), { replace: true });
    if (!firstPlace(library)) adoptRegion(library);
    library.remember(WELCOMED, true);
    library.remember(FIRST_ARMY, have && guideFrom(have, library));
  }

  function begin(have: Guide['have']): void {
    answer(have);
    bring(have, shell);
  }

  function skip(): void {
    answer(null);
    go(href(HOME.id));
  }

  async function fight(): Promise<void> {
    if (starting) return;
    starting = true;
    answer(null);
    const later = goLater();
    const { startFirstDuel } = await import('./first-duel');
    await startFirstDuel(library, later).finally(() => (starting = false));
  }
</script>

{#if route.path[0] === 'nothing'}
  {#await import('./FromNothing.svelte') then { default: FromNothing }}<FromNothing />{/await}
{:else}
  <Page title="Welcome to Sandtable" subtitle="No account, no network and no Save button">
    {#snippet actions()}
      {#if library.setting(PICKED).includes('duel')}
        <Button variant="primary" icon={Swords} onclick={fight}>Fight a first duel</Button>
      {/if}
      <Button onclick={skip}>Skip this</Button>
    {/snippet}
    <div class="welcome">
      <section class="stack" aria-labelledby="play">
        <div class="ask">
          <h2 id="play">What do you play?</h2>
          <p class="hint">Tick any. The others keep out of your way until you ask for them.</p>
        </div>
        <GamePicker onpick={() => answer(library.setting(FIRST_ARMY)?.have ?? 'nothing')} />
      </section>
      <section class="stack" aria-labelledby="have">
        <div class="ask">
          <h2 id="have">What do you have?</h2>
          <p class="hint">Each leads to an army of your own, printed.</p>
        </div>
        <div class="ways">
          {#each WAYS as { have, icon: Glyph, title, text } (have)}
            <button type="button" onclick={() => begin(have)}>
              <Glyph aria-hidden={true} /><strong>{title}</strong> <span>{text}</span>
            </button>
          {/each}
        </div>
      </section>
    </div>
  </Page>
{/if}

<style>
  .welcome {
    display: grid;
    gap: clamp(var(--space-5), 10vh - 3rem, var(--space-6));
    max-width: 77rem;
    margin: clamp(0rem, 20vh - 9rem, 4rem) auto 0;
  }

  section {
    gap: var(--space-3);
  }

  .ask {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 0 var(--space-3);
    padding: var(--space-5) var(--space-3);
    border-color: var(--accent);
    border-radius: var(--radius-lg);
    background: var(--accent);
    color: var(--on-accent);
    text-align: start;

    > :global(svg) {
      grid-row: span 2;
      font-size: var(--text-xl);
    }
  }

  button:hover {
    background: color-mix(in srgb, var(--accent) 85%, var(--ink));
  }

  strong {
    font: 700 var(--text-lg) var(--font-heading);
  }

  span {
    font-size: var(--text-xs);
  }
</style>
