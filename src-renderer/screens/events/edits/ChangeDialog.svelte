<!-- @component A dialog whose fields make one change to the event. It shows what that would disturb, or why it cannot be made. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EventView } from '#shared/events/model';
  import type { Change } from '#shared/records/changes';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../attempt';
  import { useDesk } from '../desk.svelte';
  import Disturbed from './Disturbed.svelte';

  interface Props {
    title: string;
    /** The words on its button. */
    verb: string;
    /** Gives nothing while the fields are not filled in. */
    make: (view: EventView) => Change | undefined;
    /** Takes the place of making the change, for a form so long that what it disturbs may be out of sight. */
    onconfirm?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, verb, make, onconfirm, onclose, children }: Props = $props();
  const desk = useDesk();
  const undo = useUndo();

  const made = $derived(attempt(() => make(desk.view)));

  function confirm(): void {
    const change = made.value;
    if (!change) return;
    if (onconfirm) onconfirm();
    else undo.offer(change, `Done: ${change.label}`);
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={confirm}>
  {@render children()}
  {#if made.value && !onconfirm}<Disturbed view={desk.view} change={made.value} />{/if}
  {#if made.problem}<div role="alert"><Notice tone="problem">{made.problem}</Notice></div>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!made.value}>{verb}</Button>
  {/snippet}
</Dialog>

<style>
  [role='alert'] {
    position: sticky;
    bottom: 0;
  }
</style>
