<!-- @component Adds commentary and photos to the turn that is being played, without leaving the game. -->
<script lang="ts">
  import type { Game } from '#shared/engine/records';
  import { href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Additions from './Additions.svelte';
  import { openReport } from './open-report.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();
  const open = openReport(() => game);
  const part = $derived(open.report.parts.at(game.result ? -1 : -2)!);
</script>

<Dialog title="For the report: {part.title}" {onclose} onsubmit={onclose}>
  {#key part.id}<Additions {part} writing />{/key}
  {#snippet actions()}
    <Button href={href(`play/${game.id}/report`)}>Open the report</Button>
    <Button variant="primary" type="submit">Done</Button>
  {/snippet}
</Dialog>
