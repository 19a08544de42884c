<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '#shared/base/failure';
  import { LONGEST_PLAYER_NAME, type Player } from '#shared/players/records';
  import { renamePlayer } from '#shared/results/renaming';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { player, onclose }: { player: Player; onclose: () => void } = $props();
  const library = useLibrary();
  let name = $state(untrack(() => player.name));
  let remember = $state(true);
  let fault = $state('');

  function rename(): void {
    try {
      void library.apply(renamePlayer(player, name, library, remember));
      onclose();
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<Dialog title="Rename {player.name}" {onclose} onsubmit={rename}>
  <TextField
    aria-label="Name"
    maxlength={LONGEST_PLAYER_NAME}
    value={name}
    onchange={(text) => (name = text)}
  />
  <label class="row">
    <input type="checkbox" bind:checked={remember} />Know them by their earlier names in imported sheets
  </label>
  {#if fault}<div role="alert"><Notice tone="problem">{fault}</Notice></div>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Rename</Button>
  {/snippet}
</Dialog>
