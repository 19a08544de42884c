<!-- @component Figures by stage, the most finished first. It is decoration: the numbers must be in words nearby. -->
<script lang="ts">
  import type { Counts } from '#shared/collection/painting';
  import type { Stage } from '#shared/collection/stages';
  import { colourOf } from './stage-look';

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
