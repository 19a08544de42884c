<!-- @component A sunburst, and on it, unless it is to lie `plain` behind a photo, the emblem in a wreath. -->
<script lang="ts">
  import { emblem } from '#shared/base/emblem';
  import { LAUREL, RAYS, SHIELD } from './ornaments';

  let { name, colour, plain = false }: { name: string; colour: string; plain?: boolean } = $props();
</script>

<svg class="picture" viewBox="-24 -8 148 124" aria-hidden="true">
  <path class="rays" d={RAYS} />
  {#if !plain}
    <path class="laurel" d={LAUREL} />
    <path class="rim" d={SHIELD} />
    <g class="shield" style:clip-path="path('{SHIELD}') view-box">
      {#each emblem(name, colour) as { path, fill }, index (index)}<path d={path} {fill} />{/each}
    </g>
  {/if}
</svg>
