<!-- @component Asks for a yes to the desk's proposal, showing what it disturbs. -->
<script lang="ts">
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useDesk, type Proposal } from '../desk.svelte';
  import Disturbed from './Disturbed.svelte';

  let { proposal }: { proposal: Proposal } = $props();
  const desk = useDesk();
  const undo = useUndo();
  const change = $derived(proposal(desk.view));
  const onclose = (): void => void (desk.proposal = null);

  function confirm(): void {
    const agreed = change;
    onclose();
    undo.offer(agreed, `Done: ${agreed.label}`);
  }
</script>

<Dialog title="{change.label}?" {onclose} onsubmit={confirm}>
  <Disturbed view={desk.view} {change} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Go ahead</Button>
  {/snippet}
</Dialog>
