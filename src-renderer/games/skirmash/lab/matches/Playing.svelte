<!-- @component How far some matches have come, with the button that stops them or plays on. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import Button from '../../../../ui/Button.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import Progress from '../../../../ui/Progress.svelte';
  import type { LiveMatches } from './live-matches.svelte';

  let { live }: { live: LiveMatches } = $props();
  const [played, wanted] = $derived([live.played, live.wanted].map((games) => showNumber(games)));
  const finished = $derived(live.played === live.wanted && !live.running);
</script>

<div class="playing row">
  <p class="hint" role="status">
    {#if finished}
      All {wanted} games are played.
    {:else if !live.running}
      Stopped after {played} of {wanted} games.
    {/if}
  </p>
  {#if live.running}
    <div class="progress">
      <Progress label="Playing {wanted} games" fraction={live.played / live.wanted || undefined} />
    </div>
  {/if}
  {#if !finished}
    <Button small onclick={live.running ? live.cancel : live.resume}>
      {live.running ? 'Cancel' : 'Play on'}
    </Button>
  {/if}
  {#if live.problem}<Notice tone="problem">{live.problem}</Notice>{/if}
</div>

<style>
  .playing {
    flex: 1 1 18rem;
    justify-content: end;
    min-height: var(--control);
  }

  .progress {
    flex: 1;
    max-width: 26rem;
  }
</style>
