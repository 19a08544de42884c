<script lang="ts">
  import { PICKED } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import GamePicker from './GamePicker.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const library = useLibrary();

  function showAll(): void {
    library.remember(PICKED, []);
    onclose();
  }
</script>

<Dialog title="Your games" wide {onclose} onsubmit={onclose} --dialog-width="72rem">
  <p>
    Tick the games that you play, and the others keep out of your way. With none ticked, you see them all.
    Nothing in your library is ever hidden.
  </p>
  <GamePicker />
  {#snippet actions()}
    <Button onclick={showAll}>Show every game</Button>
    <Button variant="primary" type="submit">Done</Button>
  {/snippet}
</Dialog>
