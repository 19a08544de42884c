<script lang="ts">
  import type { Photo } from '#shared/collection/entry';
  import { dragCorner, moveCrop, WHOLE, type Corner, type Crop } from '#shared/collection/photos/crop';
  import { photoUrl } from '#shared/collection/photos/files';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    photo: Photo;
    oncrop: (crop: Crop) => void;
    onclose: () => void;
  }

  let { photo, oncrop, onclose }: Props = $props();
  const id = $props.id();
  const STEP = 0.02;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-STEP, 0],
    ArrowRight: [STEP, 0],
    ArrowUp: [0, -STEP],
    ArrowDown: [0, STEP],
  };
  const CORNERS: Corner[] = [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ];

  let crop = $derived(photo.crop ?? { x: 0.1, y: 0.1, width: 0.8, height: 0.8 });
  let stage: HTMLElement;
  let held: { from: Crop; x: number; y: number; corner?: Corner } | null = null;
  const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

  function hold(event: PointerEvent, corner?: Corner): void {
    event.stopPropagation();
    stage.setPointerCapture(event.pointerId);
    held = { from: crop, x: event.clientX, y: event.clientY, corner };
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!held) return;
    const by = [(clientX - held.x) / stage.clientWidth, (clientY - held.y) / stage.clientHeight] as const;
    crop = held.corner ? dragCorner(held.from, held.corner, ...by) : moveCrop(held.from, ...by);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (by) crop = event.shiftKey ? dragCorner(crop, [1, 1], ...by) : moveCrop(crop, ...by);
    else if (event.key === 'Enter') oncrop(crop);
    else return;
    event.preventDefault();
  }
</script>

<Dialog title="Crop for cards" wide {onclose} onsubmit={() => oncrop(crop)}>
  <div
    bind:this={stage}
    class="stage"
    role="presentation"
    style:--ratio={photo.width / photo.height}
    onpointermove={drag}
    onlostpointercapture={() => (held = null)}
  >
    <img src={photoUrl(photo)} alt="" draggable="false" />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (no role is a slider in two directions) -->
    <div
      class="crop"
      role="application"
      aria-label="Crop"
      aria-describedby={id}
      tabindex="0"
      data-autofocus
      style:left="{crop.x * 100}%"
      style:top="{crop.y * 100}%"
      style:width="{crop.width * 100}%"
      style:height="{crop.height * 100}%"
      onpointerdown={hold}
      {onkeydown}
    >
      {#each CORNERS as corner (corner)}
        <span
          role="presentation"
          style:left={percent(corner[0])}
          style:top={percent(corner[1])}
          style:cursor={corner[0] === corner[1] ? 'nwse-resize' : 'nesw-resize'}
          onpointerdown={(event) => hold(event, corner)}
        ></span>
      {/each}
    </div>
  </div>
  <p {id} class="hint">
    Drag the frame or its corners. The arrow keys move it, and with Shift they resize it. The photo is kept
    whole.
  </p>
  <p class="visually-hidden" role="status">
    {percent(crop.width)} wide and {percent(crop.height)} high, {percent(crop.x)} across and {percent(crop.y)} down
  </p>
  {#snippet actions()}
    <Button onclick={() => (crop = WHOLE)}>Whole photo</Button>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Crop</Button>
  {/snippet}
</Dialog>

<style>
  .stage {
    position: relative;
    flex: none;
    align-self: center;
    width: min(100%, max(10rem, 100dvh - 16rem) * var(--ratio));
    aspect-ratio: var(--ratio);
    overflow: hidden;
    touch-action: none;
    user-select: none;
  }

  img {
    display: block;
    width: 100%;
  }

  .crop {
    position: absolute;
    border: 1px solid white;
    box-shadow: 0 0 0 100vmax #000a;
    cursor: move;
  }

  .crop:focus-visible {
    outline-color: var(--brass);
    outline-offset: -0.125rem;
  }

  span {
    position: absolute;
    width: 1.25rem;
    aspect-ratio: 1;
    border: 1px solid black;
    border-radius: 50%;
    background: white;
    translate: -50% -50%;
  }

  .hint {
    text-align: center;
  }
</style>
