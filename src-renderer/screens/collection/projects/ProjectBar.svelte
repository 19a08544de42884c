<!-- @component A project's figures by stage, with a gap for those still to buy. -->
<script lang="ts">
  import { figuresByStage } from '#shared/collection/breakdown';
  import { STAGES } from '#shared/collection/stages';
  import { useLibrary } from '../../../library/library';
  import StageBar from '../StageBar.svelte';
  import type { Standing } from './standing.svelte';

  let { lines, progress }: Pick<Standing, 'lines' | 'progress'> = $props();
  const library = useLibrary();
  const stages = $derived(library.setting(STAGES));
  const counts = $derived(
    Object.fromEntries(figuresByStage(lines, stages).map(({ id, figures }) => [id, figures])),
  );
</script>

<span class="track">
  <span style:width="{100 - (100 * progress.missing) / (progress.figures || 1)}%">
    <StageBar {counts} {stages} />
  </span>
</span>

<style>
  span {
    display: flex;
  }

  .track {
    border-radius: 0.125rem;
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
