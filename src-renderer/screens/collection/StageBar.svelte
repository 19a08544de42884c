<!-- @component Figures by stage, the most finished first. It is decoration: the numbers must be in words nearby. -->
<script lang="ts" module>
  import type { Stage } from '#shared/collection/stages';

  /** Painted stages are green, and the others warm up from bare to brass. */
  export function colourOf(stages: readonly Stage[], stage: Stage): string {
    const alike = stages.filter(({ painted }) => painted === stage.painted);
    const along = (100 * alike.indexOf(stage)) / Math.max(1, alike.length - 1);
    return stage.painted
      ? `color-mix(in srgb, var(--accent), var(--ink) ${along / 2}%)`
      : `color-mix(in srgb, var(--line), #c99a2e ${along}%)`;
  }
</script>

<script lang="ts">
  import type { Counts } from '#shared/collection/painting';

  let { counts, stages }: { counts: Counts; stages: readonly Stage[] } = $props();
</script>

<span class="bar">
  {#each stages.filter(({ id }) => counts[id]).reverse() as stage (stage.id)}
    <span style:flex-grow={counts[stage.id]} style:background={colourOf(stages, stage)}></span>
  {/each}
</span>

<style>
  .bar {
    display: flex;
    flex: 1;
    gap: 1px;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.125rem;
  }
</style>
