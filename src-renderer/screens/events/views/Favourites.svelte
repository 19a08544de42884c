<!-- @component Those most likely to win a knockout. The standings have everyone's chance. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import Button from '../../../ui/Button.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import { useDesk } from '../desk.svelte';
  import { AS_THEY_STAND, type TitleChances } from '../title-chances.svelte';
  import Ranked from './Ranked.svelte';

  let { title }: { title: TitleChances } = $props();
  const desk = useDesk();
  const MOST_LISTED = 8;
  const { odds, chances } = $derived(title);
  const best = $derived(
    [...(chances ?? []).entries()].filter(([, chance]) => chance > 0).sort(([, a], [, b]) => b - a),
  );
</script>

<section aria-label="Chance of the title">
  <h2 class="caps">Chance of the title, exact</h2>
  {#if chances}
    <Ranked
      lines={best
        .slice(0, MOST_LISTED)
        .map(([entrant, chance]) => ({ entrant, figure: percent(chance, 1), share: chance / best[0]![1] }))}
    />
    <p class="hint">
      {#if best.length > MOST_LISTED}The other {best.length - MOST_LISTED} are in the standings.{/if}
      {#if desk.view.event.campaignId}{AS_THEY_STAND}{/if}
    </p>
  {:else if odds.status === 'cancelled' || odds.status === 'failed'}
    <p class="hint">{odds.problem ?? 'Cancelled.'} <Button small onclick={odds.retry}>Work it out</Button></p>
  {:else}
    <Progress label="Solving every pairing" fraction={odds.progress} oncancel={odds.cancel} />
  {/if}
</section>
