<!-- @component The open game's scenario, as it was when the game began. -->
<script lang="ts">
  import { papersOfGame } from '#shared/scenarios/papers';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useGame } from '../open-game.svelte';
  import Briefing from './Briefing.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const game = useGame();
  const papers = papersOfGame(game.rules, game.play.opening.setup)!;
</script>

<div style:display="contents" style:--dialog-width="min(100rem, 90vw)">
  <Dialog title={papers.title} wide {onclose}><Briefing {papers} /></Dialog>
</div>
