<!-- @component Makes an army that came as text editable, as it now stands, after showing what the data makes of it. -->
<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import { adopt, textOf } from '#shared/armies/text-lists/matching/adopt';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import MatchedUnits from './MatchedUnits.svelte';
  import { useMatching } from './matching.svelte';
  import SourcePicker from './SourcePicker.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const library = useLibrary();
  const read = useArmiesRead(() => [army]);
  const list = $derived(read.done && !army.list ? textOf(army, library) : undefined);
  const matching = useMatching(() => list);
  const matched = $derived(list && !matching.busy ? matching.matched : undefined);

  function accept(): void {
    if (!matched) return;
    const change = adopt(army, matched, library);
    onclose();
    void library.apply(change);
  }
</script>

<Dialog title="Make {nameOf(army)} editable" wide instant {onclose} onsubmit={accept}>
  <SourcePicker {matching} none="Choose its faction…" />
  {#if list && matching.source}
    <MatchedUnits {list} {matching} />
    <p class="hint">Its units keep their links and photos. You can undo this.</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!matched}>Make editable</Button>
  {/snippet}
</Dialog>
