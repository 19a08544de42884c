<!-- @component A photo or a drawing over its caption. A photo's frame is left empty, for layout to hang it in. -->
<script lang="ts">
  import type { FigureBlock } from '#shared/print/job';
  import { drawingUrl } from '#shared/reports/drawings/svg';

  let { svg, width, height, caption }: FigureBlock = $props();
</script>

<figure style:--shape={width / height}>
  {#if svg}<img src={drawingUrl({ svg })} alt="" />{:else}<div class="art"></div>{/if}
  {#if caption}<figcaption dir="auto">{caption}</figcaption>{/if}
</figure>
