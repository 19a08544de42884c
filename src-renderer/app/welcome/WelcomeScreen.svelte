<!-- @component What an empty library opens on: a first duel, and the ways to bring in what you have. -->
<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import Map from '@lucide/svelte/icons/map';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { go, goLater, href, type Route } from '../../navigation/routes';
  import { botLink, useGames } from '../../parts/game-views';
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Page from '../../ui/Page.svelte';

  let { route }: { route: Route } = $props();
  const [library, shell] = [useLibrary(), useShell()];
  const againstBot = botLink(useGames());
  const WAYS = [
    {
      icon: Boxes,
      title: 'Bring your collection',
      text: 'Import your spreadsheet just as it is, or type in your first figures.',
      label: 'Start the collection',
      to: href('collection'),
    },
    {
      icon: Shield,
      title: 'Build an army',
      text: 'With points and checks as you go. Then print its cards at true size.',
      label: 'New army',
      to: href('armies', { open: 'new' }),
    },
    {
      icon: ScrollText,
      title: 'Import a roster',
      text: 'From BattleScribe or New Recruit, for any game, to print and to track.',
      label: 'Import a file',
      run: () => shell.startImport(),
    },
    {
      icon: Map,
      title: 'Play with no table',
      text: 'SKIRMASH on the screen, against a friend or against the computer.',
      label: 'Set up a skirmish',
      to: againstBot,
    },
  ];
  let starting = false;

  async function fight(): Promise<void> {
    if (starting) return;
    starting = true;
    // Otherwise another screen would take this one's place as soon as the library held anything.
    go(href(route.screen), { replace: true });
    const later = goLater();
    const { startFirstDuel } = await import('./first-duel');
    await startFirstDuel(library, later).finally(() => (starting = false));
  }
</script>

<Page title="Welcome to Sandtable" subtitle="No account, no network and no Save button">
  <div class="welcome">
    <section class="panel duel">
      <div class="dice" aria-hidden="true">
        {#each [6, 2, 5] as face (face)}<Die {face} lit={face > 3} />{/each}
      </div>
      <div class="words">
        <h2>Fight a duel</h2>
        <p>
          Two of the 32 published combatants, ready now. Press <KeyCap keys="Space" /> to roll, or type in your
          own dice. The samples can be removed again in <a href={href('settings/samples')}>Settings</a>.
        </p>
      </div>
      <Button variant="primary" icon={Swords} onclick={fight}>Fight a first duel</Button>
    </section>
    <ul class="bare-list">
      {#each WAYS as { icon: Glyph, title, text, label, to, run } (title)}
        <li class="panel stack">
          <h2 class="row"><Glyph aria-hidden={true} />{title}</h2>
          <p>{text}</p>
          <div><Button href={to} onclick={run}>{label}</Button></div>
        </li>
      {/each}
    </ul>
    <p class="hint keys">
      <KeyCap keys="mod+k" /> finds anything, <KeyCap keys="mod+z" /> undoes anything, and <KeyCap keys="?" /> lists
      the keys.
    </p>
  </div>
</Page>

<style>
  .welcome {
    display: grid;
    gap: var(--space-5);
    max-width: 72rem;
    margin: 3vh auto 0;
  }

  .duel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4) var(--space-6);
    padding: var(--space-6);
    border-color: var(--accent);
    font-size: var(--text-lg);
  }

  .dice {
    --die-size: 3.75rem;

    display: flex;
    gap: var(--space-2);

    > :global(:nth-child(odd)) {
      rotate: -9deg;
    }

    > :global(:nth-child(even)) {
      rotate: 7deg;
    }
  }

  .words {
    flex: 1 1 20rem;
  }

  .duel h2 {
    font-size: var(--text-2xl);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--space-4);
  }

  li h2 {
    flex-wrap: nowrap;
    font-size: var(--text-lg);
  }

  li p {
    flex: 1;
    color: var(--ink-soft);
  }

  .keys {
    text-align: center;
  }
</style>
