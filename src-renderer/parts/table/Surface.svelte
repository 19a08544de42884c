<!-- @component A table as large as its parent allows, which can be zoomed and panned. What lies on it is placed by
`--inch`. The ground is a layer of its own, so that nothing which moves over it makes it be painted again. -->
<script lang="ts">
  import { flushSync, untrack, type Snippet } from 'svelte';
  import type { Point } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import { useKeys } from '../../ui/keys';
  import { arrows, type Drag, type Tool } from './gestures';
  import Ground from './Ground.svelte';

  interface Props {
    board: Board;
    tool: Tool;
    /** A place to keep in view when zoomed in. */
    follow?: Point;
    children: Snippet;
  }

  let { board, tool, follow, children }: Props = $props();
  /** The wooden edge, in inches. It has room for the label of a figure that stands against it. */
  const RIM = 0.5;
  const MOST_ZOOM = 4;
  const CLICK_PIXELS = 4;

  let room = $state({ width: 0, height: 0 });
  let zoom = $state(1);
  let scroller: HTMLElement;
  let cloth: HTMLElement;
  const fitted = $derived(
    Math.min(room.width / (board.width + 2 * RIM), room.height / (board.depth + 2 * RIM)),
  );
  const inch = $derived(Math.floor(fitted * zoom * 8) / 8);

  function placeOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top } = cloth.getBoundingClientRect();
    return { x: (clientX - left) / inch, y: (clientY - top) / inch };
  }

  function middle(): Point {
    const { left, top, width, height } = scroller.getBoundingClientRect();
    return placeOf({ clientX: left + width / 2, clientY: top + height / 2 });
  }

  /** `about` stays where it is on the screen. */
  export function zoomBy(factor: number, about = follow ?? middle()): void {
    const before = { box: cloth.getBoundingClientRect(), inch };
    flushSync(() => (zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM)));
    const { left, top } = cloth.getBoundingClientRect();
    const grown = inch - before.inch;
    scroller.scrollBy(left - before.box.left + about.x * grown, top - before.box.top + about.y * grown);
  }

  $effect(() => {
    if (!follow) return;
    const { x, y } = follow;
    untrack(() => {
      if (zoom === 1 || held) return;
      const centre = middle();
      const beyond = (offset: number, pixels: number): number =>
        Math.sign(offset) * Math.max(Math.abs(offset) * inch - pixels * 0.35, 0);
      scroller.scrollBy(beyond(x - centre.x, room.width), beyond(y - centre.y, room.height));
    });
  });

  let held: { drag: Drag | undefined; from: PointerEvent; last: PointerEvent; dragged: boolean } | null =
    null;

  function onpointerdown(event: PointerEvent): void {
    if (event.button > 1 || held) return;
    const drag = event.button === 0 ? tool.press?.(placeOf(event), event.target as Element) : undefined;
    held = { drag, from: event, last: event, dragged: false };
    cloth.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    if (!held) return tool.hover?.(placeOf(event), event.target as Element);
    const { drag, from, last } = held;
    held.dragged ||= Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > CLICK_PIXELS;
    held.last = event;
    if (!held.dragged) return;
    if (drag?.move) drag.move(placeOf(event));
    else scroller.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
  }

  function onpointerup(event: PointerEvent): void {
    const ended = held;
    held = null;
    ended?.drag?.end?.(placeOf(event), ended.dragged);
  }

  function letGo(): void {
    held?.drag?.cancel?.();
    held = null;
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !held) return;
    event.preventDefault();
    letGo();
  }

  function onwheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(2 ** (-Math.max(Math.min(event.deltaY, 100), -100) / 200), placeOf(event));
  }

  useKeys('On the table', () => [
    { keys: '+', does: 'Zoom in', repeats: true, run: () => zoomBy(Math.SQRT2) },
    { keys: '-', does: 'Zoom out', repeats: true, run: () => zoomBy(Math.SQRT1_2) },
    { keys: 'shift+z', does: 'Zoom in, or back to the whole table', run: () => zoomBy(zoom > 1 ? 0 : 2) },
    ...(zoom > 1 ? [arrows('Pan', 3, ({ x, y }) => scroller.scrollBy(x * inch, y * inch), 'mod+')] : []),
  ]);
</script>

<svelte:window onkeydowncapture={cancelOnEscape} />

<div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <div
    class={['scroller', { zoomed: zoom > 1 }]}
    bind:this={scroller}
    role="group"
    aria-label="The table from above"
    tabindex={zoom > 1 ? 0 : -1}
    {onwheel}
  >
    <div class="rim" style:--inch="{inch}px" style:padding="{RIM * inch}px">
      <div
        class="cloth"
        bind:this={cloth}
        data-repeats
        aria-hidden="true"
        style:width="{board.width * inch}px"
        style:height="{board.depth * inch}px"
        {onpointerdown}
        {onpointermove}
        {onpointerup}
        onpointercancel={letGo}
        onpointerleave={() => tool.hover?.(null, null)}
      >
        <div class="ground"><Ground {board} /></div>
        {@render children()}
      </div>
    </div>
  </div>
</div>

<style>
  .room {
    position: relative;
    min-width: 0;
    min-height: 0;
    /* What is drawn over the cloth, in both themes. */
    --chalk: #fffbea;
    --soot: #1d1b14;
    --warning: light-dark(#a3200d, #ff9c85);
    --mark: light-dark(#1d1b14, #fffbea);
  }

  :global([data-bed]) .room {
    --chalk: #c4a878;
    --mark: #c4a878;
    --warning: var(--danger);
  }

  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: hidden;
    outline-offset: -0.125rem;
  }

  .zoomed {
    overflow: auto;
  }

  .rim {
    --tick: #f3e3bd99 0 1px, transparent 1px var(--inch);
    --across: repeating-linear-gradient(to right, var(--tick));
    --down: repeating-linear-gradient(to bottom, var(--tick));
    flex: none;
    margin: auto;
    border-radius: calc(var(--inch) * 0.2);
    background:
      var(--across) 50% calc(var(--inch) * 0.3) / calc(100% - var(--inch)) calc(100% - var(--inch) * 0.6)
        no-repeat,
      var(--down) calc(var(--inch) * 0.3) 50% / calc(100% - var(--inch) * 0.6) calc(100% - var(--inch))
        no-repeat,
      light-dark(#6a4a2e, #3a2a1b);
  }

  :global([data-bed]) .rim {
    --tick: #9c846066 0 1px, transparent 1px var(--inch);
    background-color: #1a1209;
  }

  .cloth {
    position: relative;
    isolation: isolate;
    touch-action: none;
    user-select: none;
    forced-color-adjust: none;
  }

  .ground {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
</style>
