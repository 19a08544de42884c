<!-- @component Stands wherever games are offered, and leads to those that are not. It is absent while all are. -->
<script lang="ts">
  import { PICKED } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import Button from '../../ui/Button.svelte';

  let { small = false }: { small?: boolean } = $props();
  const [library, shell] = [useLibrary(), useShell()];
</script>

{#if library.setting(PICKED).length > 0}
  <Button {small} variant={small ? 'plain' : 'quiet'} onclick={shell.pickGames}>Other games…</Button>
{/if}
