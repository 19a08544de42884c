<!-- @component Shows what uses a record and what goes with it, before it is moved to the bin. -->
<script lang="ts">
  import { activeUsersOf, discard, leftIdle } from '#shared/armies/bin';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import type { RecordOf } from '#shared/records/records';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    record: RecordOf<'army' | 'houseRules' | 'ruleSet'>;
    onclose: () => void;
    ondeleted?: () => void;
  }

  let { record, onclose, ondeleted }: Props = $props();
  const library = useLibrary();
  const undo = useUndo();
  const users = $derived(activeUsersOf(record, library).filter(({ kind }) => kind === 'army'));
  const idle = $derived(record.kind === 'army' ? leftIdle(record, record.units, library) : []);

  function confirm(): void {
    undo.offer(discard(record, library), `${nameOf(record)} is in the bin.`);
    ondeleted?.();
    onclose();
  }
</script>

<Dialog title="Delete {nameOf(record)}?" {onclose} onsubmit={confirm}>
  {#if users.length > 0}
    <p>These armies use it, and keep it, marked as deleted:</p>
    <ul>
      {#each users as user (user.id)}<li>{nameOf(user)}</li>{/each}
    </ul>
  {:else if record.kind === 'army' && idle.length > 0}
    <p>It takes {counted(idle.length, ruleSetIn(library, record.ruleSet).nouns.profile)} with it.</p>
  {:else}
    <p>Nothing uses it.</p>
  {/if}
  <p class="hint">Games keep their own copy. You can restore it at any time from the bin, under Armies.</p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="danger" type="submit">Move to the bin</Button>
  {/snippet}
</Dialog>
