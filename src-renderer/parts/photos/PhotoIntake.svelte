<!--
@component Adds files to the library as photos. It is modal while it works, so that the entry that they are meant
for is still the one in hand when they are ready.
-->
<script lang="ts">
  import { tick } from 'svelte';
  import { counted } from '#shared/base/counted';
  import type { Photo } from '#shared/collection/entry';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import { addPhotos, type Added } from './add-photos';

  const toasts = useToasts();
  let work = $state.raw<{ files: File[]; done: number; stop: () => void } | null>(null);
  let problems = $state.raw<string[]>([]);

  /** Gives the photos that were added, each with its file, and itself says why any were not. */
  export async function takeFiles(files: File[]): Promise<Added['photos']> {
    if (work) toasts.warn('Other photos are still being added. Add these when they are done.');
    if (work || files.length === 0) return [];
    problems = [];
    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    const added = await addPhotos(files, {
      signal: stopper.signal,
      onProgress: (done) => (work = { files, done, stop }),
    });
    work = null;
    // The focus goes back first, so that the next dialog knows where to return it.
    await tick();
    problems = added.problems;
    return added.photos;
  }

  export async function take(files: File[]): Promise<Photo[]> {
    return (await takeFiles(files)).map(({ photo }) => photo);
  }
</script>

{#if work}
  <Dialog title="Adding {counted(work.files.length, ['photo', 'photos'])}" onclose={work.stop}>
    <Progress
      label={work.files.length > 1 ? `${work.done + 1} of ${work.files.length}` : work.files[0]!.name}
      fraction={work.files.length > 1 ? work.done / work.files.length : undefined}
      oncancel={work.stop}
    />
  </Dialog>
{:else if problems.length > 0}
  {const close = (): void => void (problems = [])}
  <Dialog
    title="{counted(problems.length, ['file was', 'files were'])} left out"
    onclose={close}
    onsubmit={close}
  >
    {#each problems as problem, index (index)}<Notice tone="problem">{problem}</Notice>{/each}
    {#snippet actions()}<Button variant="primary" type="submit">Carry on</Button>{/snippet}
  </Dialog>
{/if}
