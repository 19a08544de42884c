<!-- @component A sunburst, and on it the emblem as a shield in a wreath. A photo takes the place of `.arms`. -->
<script lang="ts">
  import { emblem } from '#shared/emblem';
  import { LAUREL, RAYS, SHIELD } from './ornaments';

  let { name, colour }: { name: string; colour: string } = $props();
</script>

<svg class="picture" viewBox="-24 -8 148 124" aria-hidden="true">
  <path class="rays" d={RAYS} />
  <g class="arms">
    <path class="laurel" d={LAUREL} />
    <path class="rim" d={SHIELD} />
    <g class="shield" style:clip-path="path('{SHIELD}') view-box">
      {#each emblem(name, colour) as { path, fill }, index (index)}<path d={path} {fill} />{/each}
    </g>
  </g>
</svg>
