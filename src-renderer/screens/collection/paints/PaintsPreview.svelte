<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import type { ConflictChoices } from '#shared/collection/sheets/reconcile';
  import { namesOfPaints } from '#shared/paints/rack';
  import { changesIn, importInWords, importPaints } from '#shared/paints/sheets/merge';
  import { withDates } from '#shared/paints/sheets/read';
  import { originOf } from '#shared/paints/swatch';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { go, href } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import PreviewTable from '../../../parts/importing/PreviewTable.svelte';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import WhichDay from '../../../parts/importing/WhichDay.svelte';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import ConflictTable from '../importing/ConflictTable.svelte';
  import StockMark from './StockMark.svelte';

  let { imported, notice, onback, onclose }: PreviewProps<'paints'> = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const MOST_SHOWN = 300;
  const ORDER = ['changed', 'added', 'binned', 'same'];
  let choices = $state.raw<ConflictChoices>({});
  let dates = $derived(imported.unclearDate?.usual ?? 'dmy');
  const sheet = $derived(withDates(imported, dates));
  const done = $derived(importPaints(sheet.rows, library, choices));
  const rows = $derived(done.rows.toSorted((a, b) => ORDER.indexOf(a.fate) - ORDER.indexOf(b.fate)));
  const changing = $derived(
    rows.flatMap(({ paint, fate }) => (fate === 'added' || fate === 'changed' ? paint : [])),
  );

  function confirm(): void {
    const [{ change }, changes] = [done, changing.length > 0];
    const message = `Imported ${namesOfPaints(changing)}.`;
    go(href('collection/paints'));
    if (changes) undo.offer(change, message);
    else if (change.put.length > 0) void library.apply(change);
    onclose();
  }
</script>

<Dialog title="A sheet of paints" wide {onclose} onsubmit={confirm}>
  {@render notice()}
  <p role="status">{importInWords(done)}.</p>
  {#if done.conflicts.length > 0}
    <p>
      The sheet and the library disagree. Choose which value stands. Where you do not, the library keeps its
      own, and the next import asks again.
    </p>
    <div class="row">
      {#each ['library', 'sheet'] as const as side (side)}
        <Button small onclick={() => (choices = { prefer: side })}>The {side}’s for all</Button>
      {/each}
    </div>
    <ConflictTable
      conflicts={done.conflicts.slice(0, MOST_SHOWN)}
      {choices}
      onchoose={(id, side) => (choices = { ...choices, chosen: { ...choices.chosen, [id]: side } })}
    />
    {#if done.conflicts.length > MOST_SHOWN}<p class="hint">
        And {showNumber(done.conflicts.length - MOST_SHOWN)} more.
      </p>{/if}
  {/if}
  {#if imported.unclearDate}<WhichDay unclear={imported.unclearDate} bind:order={dates} />{/if}
  <Warnings warnings={sheet.warnings} />
  <PreviewTable head={['Paint', 'From', 'Stock', 'Pots', 'What happens']} {rows}>
    {#snippet cells({ paint, was, fate })}
      <th scope="row"><span><Dab {paint} /><bdi>{nameOf(paint)}</bdi></span></th>
      <td>{originOf(paint)}</td>
      <td><StockMark stock={paint.stock} /></td>
      <td>{showNumber(paint.pots ?? 1)}</td>
      <td>
        {#if fate === 'added'}New{paint.colour ? '' : ', as your own'}
        {:else if fate === 'same'}Already on the rack
        {:else if fate === 'binned'}Stays in the bin
        {:else}Changes its {changesIn(was!, paint).join(', ')}{/if}
      </td>
    {/snippet}
  </PreviewTable>
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">
      {changing.length > 0 ? 'Import the paints' : 'Open the rack'}
    </Button>
  {/snippet}
</Dialog>

<style>
  span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
