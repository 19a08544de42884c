<!-- @component A list as text: matched with its game's data, or else imported as a roster is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { doubtsAbout } from '#shared/armies/text-lists/draft';
  import { importMatched } from '#shared/armies/text-lists/matching/adopt';
  import { counted } from '#shared/base/counted';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import { go } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import MatchedUnits from '../text/MatchedUnits.svelte';
  import { useMatching } from '../text/matching.svelte';
  import SourcePicker from '../text/SourcePicker.svelte';
  import RosterPreview from './RosterPreview.svelte';
  import { useImporting } from './use-importing';

  let {
    imported,
    name,
    army,
    notice: encoding,
    oncollection,
    onback,
    onclose,
  }: PreviewProps<'list'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const MOST_SHOWN = 50;
  const { list, draft } = $derived(imported);
  // A newer copy of an army that is kept as written is kept so too.
  const matching = useMatching(() => list, !untrack(() => army?.roster));
  const matched = $derived(matching.busy ? undefined : matching.matched);

  const submit = useImporting(async () => {
    const { change, id } = await importMatched(imported, matched!, library);
    undo.offer(change, `Imported ${list.name}.`);
    go(armyLink(id));
    onclose();
  });
</script>

{#snippet notice()}
  {@render encoding()}
  <div class="row lead">
    <SourcePicker {matching} none="None: keep it as written" />
    {#if oncollection && draft.original.ending === 'txt'}
      <Button small onclick={oncollection}>Import it as a collection</Button>
    {/if}
  </div>
  <Warnings warnings={doubtsAbout(list)} />
  {#if list.unread.length > 0}
    <Notice>
      {counted(list.unread.length, ['line was', 'lines were'])} not understood, and will be kept in the army's notes:
      <ul class="bare-list" aria-label="Lines not understood">
        {#each list.unread.slice(0, MOST_SHOWN) as { line, text } (line)}
          <li><span class="hint">Line {line}</span> <bdi>{text}</bdi></li>
        {/each}
        {#if list.unread.length > MOST_SHOWN}<li class="hint">
            And {list.unread.length - MOST_SHOWN} more.
          </li>{/if}
      </ul>
    </Notice>
  {/if}
{/snippet}

{#if matching.source}
  <Dialog title={list.name} wide {onclose} onsubmit={() => matched && submit()}>
    {@render notice()}
    <MatchedUnits {list} {matching} />
    {#snippet actions()}
      <Button onclick={onback}>Back</Button>
      <Button variant="primary" type="submit" disabled={!matched}>Import the list</Button>
    {/snippet}
  </Dialog>
{:else}
  <RosterPreview
    imported={{ ...draft, kind: 'roster', warnings: [] }}
    {name}
    {army}
    {notice}
    {onback}
    {onclose}
  />
{/if}

<style>
  .lead {
    justify-content: space-between;
  }

  li {
    overflow-wrap: anywhere;
  }
</style>
