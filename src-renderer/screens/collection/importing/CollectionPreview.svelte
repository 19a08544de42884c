<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import type { Preview } from '#shared/collection/sheets/preview';
  import { NO_WISHES, type Wishes } from '#shared/collection/sheets/wishes';
  import { ENTRIES } from '#shared/collection/show';
  import { useLibrary } from '../../../library/library';
  import { breathe } from '../../../library/pieces';
  import { useUndo } from '../../../library/undo.svelte';
  import { collectionLink } from '../../../navigation/links/collection';
  import { go } from '../../../navigation/routes';
  import { livePreview } from '../../../parts/importing/live-preview.svelte';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import PreviewerWorker from './previewer.worker?worker';
  import PreviewTabs from './PreviewTabs.svelte';
  import Questions from './Questions.svelte';
  import Summary from './Summary.svelte';

  let { imported, name, notice, onback, onclose }: PreviewProps<'collection'> = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const what = $derived(name || 'the pasted rows');
  let wishes = $state.raw(NO_WISHES);
  const live = livePreview<Wishes, Preview>(
    PreviewerWorker,
    () => ({ sheetsJson: imported.sheetsJson, name }),
    library,
    () => wishes,
  );
  const { preview, busy, confirming, problem } = $derived(live);
  const ready = $derived(!!preview && preview.questions.length === 0 && preview.totals.entries > 0);

  /** What the import does, as in "Add 2 entries, update 1". */
  function deeds({ rows, changes, matching, totals, conflicts }: Preview): string {
    if (!matching) return `Import ${counted(totals.entries, ENTRIES)}`;
    const counts = {
      add: rows.added.count,
      update: rows.changed.count,
      bin: wishes.binMissing ? rows.missing.count : 0,
    };
    const words = Object.entries(counts)
      .flatMap(([deed, count]) => (count > 0 ? `${deed} ${showNumber(count)}` : []))
      .join(', ');
    if (!words && conflicts.count > 0) return 'Keep the library’s values';
    if (!words) return changes ? 'Update the stages and settings' : 'Nothing to change';
    return words[0]!.toUpperCase() + words.slice(1);
  }

  function confirm(): void {
    if (!ready) return;
    void live.confirm((change) => {
      if (change.put.length > 0) {
        go(collectionLink());
        undo.offer(change, `Imported ${what}.`, { plain: true });
      }
      // Drawing a large collection is enough for one task.
      void breathe().then(onclose);
    });
  }
</script>

{#snippet trouble()}
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
{/snippet}

{#if preview}
  <Dialog title="Import {what}" wide {onclose} onsubmit={confirm} --dialog-width="72rem">
    <div class="preview stack" aria-busy={busy}>
      {@render notice()}
      <Summary {preview} bind:wishes />
      <Questions open={preview.questions} bind:wishes />
      {@render trouble()}
      <PreviewTabs {preview} bind:wishes />
    </div>
    {#snippet actions()}
      <div class="progress">
        {#if busy || confirming}
          <Progress
            label={confirming ? 'Importing' : 'Counting'}
            fraction={busy ? live.fraction : undefined}
          />
        {:else}
          <span class="hint">Nothing has changed yet. One undo takes back the whole import.</span>
        {/if}
      </div>
      <Button onclick={onback}>Back</Button>
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={!ready} data-autofocus={ready || undefined}>
        {deeds(preview)}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="Import {what}" wide {onclose}>
    {@render trouble()}
    {#if busy}<Progress label="Reading the rows" fraction={live.fraction} oncancel={onback} />{/if}
  </Dialog>
{/if}

<style>
  /* One height for every tab, so that nothing moves under the pointer. */
  .preview {
    flex: none;
    min-height: min(36rem, 100dvh - 12rem);
  }

  .progress {
    flex: 1;
  }
</style>
