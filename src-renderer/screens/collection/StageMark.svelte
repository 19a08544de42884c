<!-- @component A stage's patch, to stand before its name. -->
<script lang="ts">
  import type { Stage } from '#shared/collection/stages';
  import { gaugeOf } from './stage-look';

  let { stages, stage }: { stages: readonly Stage[]; stage: Stage } = $props();
</script>

<span style:background={gaugeOf(stages, stage)}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.8em;
    height: 0.8em;
    margin-inline-end: 0.35em;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    forced-color-adjust: none;
  }
</style>
