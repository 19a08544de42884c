<!-- @component One side of a sheet: empty slots for its items, with each card's stock beneath and the marks above. -->
<script lang="ts">
  import type { Line, Page } from '#shared/print/imposition';
  import type { PrintSettings } from '#shared/print/settings';
  import { PAPERS } from '#shared/rules/paper';
  import Millimetres from './Millimetres.svelte';

  let { page, settings, cards }: { page: Page<HTMLElement>; settings: PrintSettings; cards: boolean } =
    $props();
  const { bleed } = $derived(settings);
  const paper = $derived(PAPERS[settings.paper]);
  const path = (lines: Line[]): string =>
    lines.map(({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`).join('');

  // Chromium rounds a box's position to a whole pixel, a quarter of a millimetre, but leaves a transform exact.
  const at = (x: number, y: number): string => `translate(${x}mm, ${y}mm)`;
  const placing = $derived(
    `${at(paper.width / 2 + page.shift.x, paper.height / 2 + page.shift.y)} rotate(${page.turn}deg) ` +
      at(-page.board.width / 2, -page.board.height / 2),
  );
</script>

<div
  class={['page', settings.look]}
  data-turn={page.turn}
  style="--paper-width: {paper.width}mm; --paper-height: {paper.height}mm"
>
  <div class="paper">
    <div class="board" style:transform={placing}>
      <Millimetres>
        {#each cards ? page.items : [] as { x, y, width, height, item }, index (index)}
          <rect
            class="bleed tinted"
            style:--colour={item.style.getPropertyValue('--colour')}
            x={x - bleed}
            y={y - bleed}
            width={width + 2 * bleed}
            height={height + 2 * bleed}
          />
        {/each}
      </Millimetres>
      {#each page.items as { x, y }, index (index)}<div class="slot" style:transform={at(x, y)}></div>{/each}
      <Millimetres>
        <path class="line" d={path(page.cuts)} />
        <path class="line" d={path(page.folds)} stroke-dasharray="0.8 0.8" />
      </Millimetres>
    </div>
  </div>
</div>
