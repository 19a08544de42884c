<!-- @component Asks for a yes to the desk's proposal, showing what it disturbs. -->
<script lang="ts">
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../attempt';
  import { useDesk, type Proposal } from '../desk.svelte';
  import Disturbed from './Disturbed.svelte';

  let { proposal }: { proposal: Proposal } = $props();
  const desk = useDesk();
  const undo = useUndo();
  const { value: change, problem } = $derived(attempt(() => proposal(desk.view)));
  const onclose = (): void => void (desk.proposal = null);

  function confirm(): void {
    const agreed = change;
    onclose();
    if (agreed) undo.offer(agreed, `Done: ${agreed.label}`);
  }
</script>

<Dialog title={change ? `${change.label}?` : 'That cannot be done'} {onclose} onsubmit={confirm}>
  {#if change}<Disturbed view={desk.view} {change} />{:else}<Notice tone="problem">{problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!change}>Go ahead</Button>
  {/snippet}
</Dialog>
