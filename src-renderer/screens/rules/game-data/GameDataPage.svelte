<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import { messageOf } from '#shared/base/failure';
  import { editionsByGame } from '#shared/catalogues/library/records';
  import { addSampleGame } from '#shared/catalogues/library/sample';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { useShell } from '../../../navigation/importing';
  import { href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import FileDrop from '../../../ui/FileDrop.svelte';
  import Page from '../../../ui/Page.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';
  import EditionRow from './EditionRow.svelte';

  const library = useLibrary();
  const shell = useShell();
  const undo = useUndo();
  const toasts = useToasts();
  const games = $derived(editionsByGame(library));

  async function addSample(): Promise<void> {
    try {
      const { change } = await addSampleGame(library);
      if (change.put.length === 0) toasts.say('You have the sample game already.');
      else undo.offer(change, 'Added the sample game. To build a list, go to Armies and click New army.');
    } catch (error) {
      toasts.warn(`Nothing was added. ${messageOf(error)}`);
    }
  }
</script>

<Page
  title="Game data"
  subtitle="The community's catalogues, from which you build lists"
  back={{ href: href('rules'), label: 'Back to the rules' }}
>
  <div class="columns">
    <div class="games stack">
      {#each games as editions (editions[0]!.gameId)}
        <section class="panel stack" aria-label={editions[0]!.name}>
          <h2 dir="auto">{editions[0]!.name}</h2>
          {#each editions as edition, index (edition.id)}
            <EditionRow
              {edition}
              standing={index > 0 ? 'Older' : editions.length > 1 ? 'Newest' : undefined}
            />
          {/each}
        </section>
      {:else}
        <EmptyState
          icon={Library}
          title="No game data yet"
          text="Players keep BattleScribe and New Recruit data for over a hundred games. Add yours once, and you can build lists for it with no connection."
        />
      {/each}
    </div>
    <section class="adding stack" aria-label="Add your game">
      <h2>Add your game</h2>
      <ol>
        <li>
          In your web browser, open
          <a href="https://github.com/BSData" target="_blank" rel="noreferrer">github.com/BSData</a>
          and find your game under <strong>Repositories</strong>. If it is not there, search the web for its
          name and “BattleScribe data”.
        </li>
        <li>
          On the game's page, click the green <strong>Code</strong> button, and then
          <strong>Download ZIP</strong>.
        </li>
        <li>Drop the zip here. You need not unpack it.</li>
      </ol>
      <FileDrop
        hint="A zip, a folder, a .bsr, or several .gst, .cat and .json files"
        onpick={(picked) => shell.importFiles(picked)}
      />
      <p class="hint">
        Sandtable never downloads anything itself. When the points change, add the new zip in the same way.
        Your armies stay as they are until you update them.
      </p>
      <div class="row">
        <Button onclick={addSample}>Add the sample game</Button>
        <span class="hint">A small game of our own, to try the builder.</span>
      </div>
    </section>
  </div>
</Page>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: var(--space-6);
  }

  .games {
    flex: 3 1 26rem;
    min-width: 0;
  }

  .adding {
    flex: 2 1 22rem;
    max-width: 34rem;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  ol {
    padding-left: 1.5rem;
  }

  li + li {
    margin-top: var(--space-2);
  }

  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
