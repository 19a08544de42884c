<!-- @component A photo on which a point is picked, with the mouse or the arrow keys. -->
<script lang="ts">
  import { averageColour } from '#shared/paints/colour';

  let { picture, onpick }: { picture: ImageBitmap; onpick: (colour: string) => void } = $props();
  const id = $props.id();
  /** The side of the square that is averaged, since one pixel of a photo is mostly noise. */
  const PATCH = 5;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  let drawing: CanvasRenderingContext2D;
  let point = $state.raw({ x: 0.5, y: 0.5 });

  function moveTo(x: number, y: number): void {
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
    const { width, height } = drawing.canvas;
    point = { x: within(x, 1), y: within(y, 1) };
    const corner = (at: number, size: number): number =>
      within(Math.round(at * size - PATCH / 2), size - PATCH);
    const sides = [Math.min(PATCH, width), Math.min(PATCH, height)] as const;
    onpick(averageColour(drawing.getImageData(corner(x, width), corner(y, height), ...sides).data));
  }

  function draw(canvas: HTMLCanvasElement): void {
    const scale = Math.min(1, 1400 / Math.max(picture.width, picture.height));
    [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    drawing = canvas.getContext('2d', { willReadFrequently: true })!;
    drawing.fillStyle = '#fff';
    drawing.fillRect(0, 0, canvas.width, canvas.height);
    drawing.drawImage(picture, 0, 0, canvas.width, canvas.height);
    queueMicrotask(() => moveTo(0.5, 0.5));
    canvas.parentElement!.focus();
  }

  function press({ buttons, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = drawing.canvas.getBoundingClientRect();
    if (buttons === 1) moveTo((clientX - left) / width, (clientY - top) / height);
  }

  function onkeydown(event: KeyboardEvent): void {
    const [by, step] = [ARROWS[event.key], event.shiftKey ? 0.004 : 0.025];
    if (!by) return;
    event.preventDefault();
    moveTo(point.x + by[0] * step, point.y + by[1] * step);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (no role is a slider in two directions) -->
<div
  role="application"
  aria-label="Point on the photo"
  aria-describedby={id}
  tabindex="0"
  style:--ratio={picture.width / picture.height}
  onpointerdown={press}
  onpointermove={press}
  {onkeydown}
>
  <canvas {@attach draw}></canvas>
  <span style:left="{100 * point.x}%" style:top="{100 * point.y}%"></span>
</div>
<p {id} class="hint">Click a point, or move it with the arrow keys. With Shift they move it a little.</p>

<style>
  div {
    position: relative;
    width: min(100%, 17rem * var(--ratio));
    overflow: hidden;
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }

  canvas {
    display: block;
    width: 100%;
  }

  span {
    position: absolute;
    width: 1rem;
    height: 1rem;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #000;
    translate: -50% -50%;
  }
</style>
