<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import { useGame } from '../open-game.svelte';

  let { replayed = $bindable(), onclose }: { replayed: number; onclose: () => void } = $props();
  const game = useGame();
  const steps = $derived(game.play.game.steps);
  const show = (step: number): void => void (replayed = Math.max(0, Math.min(steps, step)));

  useKeys('In a replay', () => [
    { keys: ['ArrowRight', 'Space'], does: 'Next step', repeats: true, run: () => show(replayed + 1) },
    { keys: 'ArrowLeft', does: 'Step before', run: () => show(replayed - 1) },
    { keys: 'Escape', does: 'Close the replay', run: onclose },
  ]);
</script>

<section class="stack" aria-label="Replay">
  <h2 class="figures">Step {replayed} of {steps}</h2>
  <div class="row" data-repeats>
    <Button
      icon={ChevronLeft}
      label="Step before"
      disabled={replayed === 0}
      onclick={() => show(replayed - 1)}
    />
    <input type="range" aria-label="Step" min="0" max={steps} bind:value={replayed} />
    <Button
      icon={ChevronRight}
      label="Next step"
      disabled={replayed === steps}
      onclick={() => show(replayed + 1)}
    />
    <Button keys="Escape" onclick={onclose}>Close the replay</Button>
  </div>
</section>

<style>
  input {
    flex: 1;
    min-width: 4rem;
  }
</style>
