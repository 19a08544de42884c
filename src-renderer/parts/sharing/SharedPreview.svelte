<script lang="ts">
  import { shareableOf } from '#shared/app/shareables';
  import { nameOf } from '#shared/base/names';
  import { importShared } from '#shared/records/sharing';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { PreviewProps } from '../importing/preview';

  let { imported, notice, onback, onclose }: PreviewProps<'shared'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const shareable = $derived(shareableOf(imported.of));
  const name = $derived(nameOf(imported.contents));
  const making = $derived(importShared(shareable, imported.contents, library));
  const isNew = $derived(making.change.put.length > 0);

  function confirm(): void {
    const { change, id } = making;
    if (isNew) undo.offer(change, `Imported ${name}.`);
    go(href(shareable.place(id)));
    onclose();
  }
</script>

<Dialog title={name} {onclose} onsubmit={confirm}>
  {@render notice()}
  <p>It is {shareable.article} {shareable.noun}{isNew ? '' : ' that you already have'}.</p>
  {#each shareable.describe(imported.contents) as line, index (index)}<p dir="auto">{line}</p>{/each}
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">{isNew ? 'Import' : 'Open it'}</Button>
  {/snippet}
</Dialog>
