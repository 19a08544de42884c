<!-- @component A dialog that ends in one change, which it offers to undo. Bad input keeps it open, with the reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Change } from '#shared/records/changes';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { faultOf } from '../../../ui/fields/fault';
  import InputFault from '../InputFault.svelte';

  interface Props {
    title: string;
    /** What its button says. */
    verb: string;
    danger?: boolean;
    wide?: boolean;
    change: () => Change;
    ondone?: (change: Change) => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, verb, danger, wide, change, ondone, onclose, children }: Props = $props();
  const undo = useUndo();
  let fault = $state<string | null>(null);

  function submit(): void {
    fault = faultOf(() => {
      const made = change();
      if (made.put.length > 0) undo.offer(made, `Done: ${made.label}`);
      ondone?.(made);
      onclose();
    });
  }
</script>

<Dialog {title} {wide} {onclose} onsubmit={submit}>
  {@render children()}
  {#snippet actions()}
    <InputFault {fault} />
    <Button onclick={onclose}>Cancel</Button>
    <Button variant={danger ? 'danger' : 'primary'} type="submit">{verb}</Button>
  {/snippet}
</Dialog>
