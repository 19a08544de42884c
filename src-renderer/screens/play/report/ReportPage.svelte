<!-- @component A game's battle report, to read, to add to and to save. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Game } from '#shared/engine/records';
  import { keepAsCommentary, retitle, rewrite } from '#shared/reports/edits';
  import { particularsInWords } from '#shared/reports/exports/blocks';
  import type { Form } from '#shared/reports/exports/forms';
  import { reportAsBbcode } from '#shared/reports/exports/markup';
  import type { Sentence } from '#shared/reports/model';
  import { go, href } from '../../../navigation/routes';
  import { bringsPictures, looksLikePicture } from '../../../parts/photos/pictures';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import Page from '../../../ui/Page.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';
  import Additions from './Additions.svelte';
  import AddPhotos from './AddPhotos.svelte';
  import Exhibits from './Exhibits.svelte';
  import { openReport } from './open-report.svelte';
  import RewriteDialog from './RewriteDialog.svelte';
  import { saveReport } from './save';

  let { game }: { game: Game } = $props();
  const open = openReport(() => game);
  const toasts = useToasts();
  const { report, record } = $derived(open);
  let rewriting = $state.raw<{ part: string; sentence: Sentence } | null>(null);
  let saving = $state(false);
  let sorter = $state<AddPhotos>();
  /** Svelte drops a space at the end of a block. */
  const SPACE = ' ';

  async function save(form: Form): Promise<void> {
    saving = true;
    const [warning] = await saveReport(form, report).finally(() => (saving = false));
    if (warning) toasts.warn(warning);
  }

  const forms: MenuItem[] = $derived(
    [
      { label: 'Web page (one HTML file)', run: () => save('html') },
      { label: 'Markdown, with its pictures', run: () => save('md') },
      { label: 'BBCode, with its pictures', run: () => save('bbcode') },
      {
        label: 'Copy the BBCode, without pictures',
        run: () =>
          copyText(
            reportAsBbcode(report, () => undefined),
            'the BBCode',
            toasts,
          ),
      },
      { label: 'PDF, or print', run: () => go(href('print', { game: game.id, what: 'story' })) },
      { label: 'Plain text, with the log', run: () => save('txt') },
    ].map((item) => ({ ...item, disabled: saving })),
  );

  /** One photo goes where it is dropped. A batch goes by its times. */
  function drag(event: DragEvent): void {
    if (!bringsPictures(event)) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    const files = [...event.dataTransfer!.files].filter(looksLikePicture);
    const part = (event.target as Element).closest<HTMLElement>('[data-part]')?.dataset.part;
    void sorter?.add(files, part, files.length > 1 || !part);
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).click();
  }
</script>

<svelte:body ondragover={drag} ondrop={drag} />

<!-- A real button would not wrap with the words around it. -->
{#snippet words(part: string, sentence: Sentence)}
  <span
    role="button"
    tabindex="0"
    class={{ rewritten: sentence.ours !== undefined }}
    onclick={() => (rewriting = { part, sentence })}
    onkeydown={pressed}
  >
    {#if sentence.text}{sentence.text}{:else}<del>{sentence.ours}</del>{/if}
  </span>
{/snippet}

<Page
  title="Battle report"
  subtitle={report.result}
  back={{ href: href(`play/${game.id}`), label: 'Back to the game' }}
>
  {#snippet actions()}
    <AddPhotos bind:this={sorter} part="end" byTime />
    <Menu label={saving ? 'Saving…' : 'Save as'} icon={Download} labelled items={forms} />
  {/snippet}
  <article>
    <header>
      <TextField
        aria-label="Title"
        placeholder={game.name}
        value={record.name}
        onchange={(name) => open.edit(retitle(record, name), 'title')}
      />
      <p>{particularsInWords(report)}</p>
      <p class="hint">
        Click any sentence to rewrite it. Drop photos here, and they fall into their turns by when they were
        taken.
      </p>
    </header>
    {#if report.setAside.length > 0}
      <section class="panel stack" aria-label="Set aside">
        <p class="hint">
          The game has changed since you rewrote these sentences, so they are not in the report.
        </p>
        {#each report.setAside as stale (stale.part + stale.facts)}
          <div class="row">
            <q>{stale.text}</q>
            <Button small onclick={() => open.edit(keepAsCommentary(record, stale))}>
              Keep as commentary
            </Button>
            <Button small onclick={() => open.edit(rewrite(record, stale, null))}>Discard</Button>
          </div>
        {/each}
      </section>
    {/if}
    {#each report.parts as part (part.id)}
      <section class="stack" aria-label={part.title} data-part={part.id}>
        <h2>
          {part.title}{#if part.heading}: {@render words(part.id, part.heading)}{/if}
        </h2>
        {#each part.paragraphs as sentences, index (index)}
          <p class="prose">
            {#each sentences as sentence (sentence.facts)}{@render words(part.id, sentence)}{SPACE}{/each}
          </p>
        {:else}
          <p class="hint">Nothing has happened yet.</p>
        {/each}
        <Additions {part} />
        {#if part.exhibits.length > 0}<Exhibits exhibits={part.exhibits} />{/if}
      </section>
    {/each}
  </article>
</Page>
{#if rewriting}<RewriteDialog {...rewriting} onclose={() => (rewriting = null)} />{/if}

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    max-width: 48rem;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  header :global(input) {
    width: 100%;
    height: auto;
    margin-bottom: var(--space-1);
    font: 700 var(--text-2xl) var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  section {
    gap: var(--space-2);
  }

  h2 {
    color: var(--accent);
    font-variant-numeric: lining-nums;
  }

  q {
    flex: 1 1 16rem;
  }

  .prose {
    font-size: var(--text-lg);
    line-height: 1.55;
  }

  span {
    border-radius: var(--radius);
    cursor: pointer;
  }

  span:hover {
    background: var(--accent-wash);
  }

  .rewritten {
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 0.25em;
  }

  del {
    color: var(--ink-soft);
  }
</style>
