<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import { nameOf } from '#shared/base/names';
  import { moveToBin } from '#shared/records/bin';
  import { addDeck, addTable } from '#shared/solo/edits';
  import { hasOpponent } from '#shared/solo/opponent';
  import { MOST, type OwnSoloSet, type SoloContents } from '#shared/solo/records';
  import { addSoloSet, SHARED_SOLO_SET, soloSetsIn } from '#shared/solo/sets';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { useShell } from '../../../navigation/importing';
  import { soloLink } from '../../../navigation/links/rules';
  import { go, href } from '../../../navigation/routes';
  import BinnedPage from '../../../parts/bin/BinnedPage.svelte';
  import { saveAsFile } from '../../../parts/sharing/share';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Missing from '../../../ui/Missing.svelte';
  import Page from '../../../ui/Page.svelte';
  import DeckEditor from './DeckEditor.svelte';
  import OpponentEditor from './OpponentEditor.svelte';
  import Reading from './Reading.svelte';
  import TableEditor from './TableEditor.svelte';

  let { id, part }: { id: string | undefined; part: string | undefined } = $props();
  const [library, undo, shell] = [useLibrary(), useUndo(), useShell()];
  const sets = $derived(soloSetsIn(library));
  const set = $derived(sets.find((each) => each.id === (id ?? each.id)));
  const own = $derived(library.get('solo', set?.id ?? id ?? ''));
  const table = $derived(set?.tables.find((each) => each.id === part));
  const deck = $derived(set?.decks.find((each) => each.id === part));
  const back = { href: soloLink(), label: 'See the solo sets' };
  draftsBelongTo(() => `${set?.id}/${part}`);

  function add(from: Pick<SoloContents, 'name'>, at?: string): void {
    const { id, change } = addSoloSet(from, library);
    void library.apply(change);
    go(soloLink(id, at));
  }

  function save(edited: OwnSoloSet, merge?: string): void {
    const change = { label: `Edit ${nameOf(own!)}`, put: [edited], remove: [] };
    void library.apply(change, { merge: merge && `${edited.id} ${merge}` });
  }

  function addPart(adding: typeof addTable): void {
    const id = library.newId();
    save(adding(own!, id, library.newId));
    go(soloLink(own!.id, id));
  }

  function remove(record: OwnSoloSet): void {
    undo.offer(moveToBin([record], library), `${nameOf(record)} is in the bin.`);
    go(soloLink());
  }
</script>

{#snippet link(name: string, to?: string)}
  <a class="truncate" href={soloLink(set!.id, to)} aria-current={to === part ? 'page' : undefined} dir="auto">
    {name}
  </a>
{/snippet}

{#if own?.deletedAt}
  <BinnedPage record={own} {back} />
{:else if !set}
  <Missing what="solo set" {back} />
{:else}
  <Page title="Solo play" back={{ href: href('rules'), label: 'The rules' }} fill>
    {#snippet actions()}
      <Button onclick={() => shell.startImport({})}>Import</Button>
      <Button icon={Plus} onclick={() => add({ name: 'New set' })}>New set</Button>
      <Button icon={Printer} href={href('print', { solo: set.id })}>Print</Button>
      {#if !own}<Button variant="primary" icon={Copy} onclick={() => add(set, part)}>
          Copy it to change it
        </Button>{/if}
      <Menu
        label="More for this set"
        items={[
          { label: 'Save as a file', run: () => saveAsFile(SHARED_SOLO_SET, set) },
          ...(own
            ? [
                { label: 'Copy', run: () => add(set) },
                { label: 'Delete', run: () => remove(own) },
              ]
            : []),
        ]}
      />
    {/snippet}
    <div class="panes">
      <nav class="pane" aria-label="Solo sets">
        {#each sets as each (each.id)}
          <a
            class="set"
            href={soloLink(each.id)}
            aria-current={each === set && !part ? 'page' : undefined}
            dir="auto"
          >
            {nameOf(each)}
          </a>
          {#if each === set}
            <div class="parts">
              {#if own || hasOpponent(set)}{@render link('The opponent', 'opponent')}{/if}
              {#if set.decks.length > 0}<h2 class="caps">Decks</h2>{/if}
              {#each set.decks as deck (deck.id)}{@render link(nameOf(deck), deck.id)}{/each}
              {#if set.tables.length > 0}<h2 class="caps">Tables</h2>{/if}
              {#each set.tables as table (table.id)}{@render link(nameOf(table), table.id)}{/each}
              {#if own}<div class="row">{@render adders()}</div>{/if}
            </div>
          {/if}
        {/each}
      </nav>
      {#key `${set.id}/${part}`}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
        <section class="pane stack" aria-label={nameOf(set)} tabindex="0">
          {#if !own}
            <Reading {set} {table} {deck} whole={part !== 'opponent'} />
          {:else if table}
            <TableEditor set={own} {table} {save} />
          {:else if deck}
            <DeckEditor set={own} {deck} {save} />
          {:else if part === 'opponent'}
            <OpponentEditor set={own} {save} />
          {:else}
            <label>
              <span>Name</span>
              <TextField
                maxlength={MOST.name}
                value={own.name}
                onchange={(name) => save({ ...own, name }, 'name')}
              />
            </label>
            <label>
              <span>What it is for</span>
              <TextField
                rows={3}
                maxlength={MOST.text}
                value={own.text}
                onchange={(text) => save({ ...own, text }, 'text')}
              />
            </label>
            <p>
              A set holds tables to roll on and decks of cards, which you write here or paste from a sheet. It
              may also have an opponent. In any game, Shift+O offers them all.
            </p>
            <div class="row">{@render adders()}</div>
          {/if}
        </section>
      {/key}
    </div>
  </Page>
{/if}

{#snippet adders()}
  <Button small icon={Plus} disabled={own!.tables.length >= MOST.tables} onclick={() => addPart(addTable)}>
    Table
  </Button>
  <Button small icon={Plus} disabled={own!.decks.length >= MOST.decks} onclick={() => addPart(addDeck)}>
    Deck
  </Button>
{/snippet}

<style>
  nav {
    flex: 0 0 18rem;
  }

  section {
    flex: 1;
    border-left: 1px solid var(--line);
    outline-offset: -0.125rem;
  }

  a {
    display: block;
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover,
  [aria-current] {
    background: var(--accent-wash);
  }

  .set {
    font: 700 var(--text-lg) var(--font-heading);
    overflow-wrap: anywhere;
  }

  .parts {
    margin: 0 0 var(--space-3) var(--space-2);
  }

  h2,
  .parts .row {
    margin: var(--space-2) var(--space-2) 0;
  }

  label {
    display: flex;
    flex-direction: column;
  }

  label,
  p {
    max-width: 44rem;
  }

  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
