<!-- @component Takes files dropped or tables pasted anywhere, and shows the imports that wait, one after another. -->
<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import type { ImportRequest } from '../../navigation/importing';
  import { go, href } from '../../navigation/routes';
  import { droppedIn, type Folder } from '../../ui/folders';

  let waiting = $state.raw<ImportRequest[]>([]);
  let photos = $state.raw<(File | Folder)[] | null>(null);
  let over = $state(false);

  export function start(request: ImportRequest = {}): void {
    // A dialog that is still asking for a file gives way.
    waiting = [...waiting.filter(({ source }) => source), request];
  }

  export async function take(picked: (File | Folder)[], army?: Army): Promise<void> {
    const { photosAmong, sourcesAmong } = await import('./sources');
    const pictures = await photosAmong(picked);
    if (pictures.length > 0) {
      if (!document.querySelector(':modal')) go(href('collection/photos'));
      photos = pictures;
    }
    for (const source of await sourcesAmong(picked.filter((item) => !pictures.includes(item))))
      start({ source, army });
  }

  /** A part of the page that takes files for itself prevents the default first. */
  function drag(event: DragEvent): void {
    const ours = !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
    over = ours && event.type === 'dragover';
    if (!ours) return;
    event.preventDefault();
    if (event.type === 'drop') void take(droppedIn(event.dataTransfer!));
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const taken = event.defaultPrevented || document.querySelector(':modal, :focus:read-write');
    if (!taken && text.trim().includes('\n')) start({ source: text });
  }
</script>

<!-- A drop just after the pointer enters an element is refused unless the entering was accepted too. -->
<svelte:window
  onpaste={paste}
  ondragenter={drag}
  ondragover={drag}
  ondrop={drag}
  ondragleave={() => (over = false)}
/>

{#if over}<div aria-hidden="true">Drop it to import</div>{/if}
{#each photos ? [photos] : [] as first (first)}
  {#await import('../../parts/photos/InboxIntake.svelte') then { default: InboxIntake }}<InboxIntake
      {first}
    />{/await}
{/each}
{#each waiting.slice(0, 1) as request (request)}
  {#await import('./ImportFlow.svelte') then { default: ImportFlow }}
    <ImportFlow {request} onclose={() => (waiting = waiting.filter((other) => other !== request))} />
  {/await}
{/each}

<style>
  div {
    position: fixed;
    inset: var(--space-3);
    z-index: 20;
    display: grid;
    place-items: center;
    border: 0.1875rem dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--accent-wash) 90%, transparent);
    font: 700 var(--text-2xl) var(--font-heading);
    pointer-events: none;
  }
</style>
