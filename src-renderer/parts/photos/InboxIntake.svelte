<!-- @component Puts the files and folders that it is given into the inbox of photos. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '#shared/base/failure';
  import { receive } from '#shared/collection/photos/inbox';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import type { Folder } from '../../ui/folders';
  import { useToasts } from '../../ui/toasts.svelte';
  import { foldersByFile } from './arrivals';
  import PhotoIntake from './PhotoIntake.svelte';

  /** What to take as soon as it is mounted. */
  let { first }: { first?: (File | Folder)[] } = $props();
  const [library, undo, toasts] = [useLibrary(), useUndo(), useToasts()];
  let intake: PhotoIntake;

  export async function take(picked: (File | Folder)[]): Promise<void> {
    const folders = await foldersByFile(picked).catch((error) => void toasts.warn(messageOf(error)));
    if (!folders) return;
    if (folders.size === 0) return toasts.say('There are no photos there.');
    const added = await intake.takeFiles([...folders.keys()]);
    if (added.length === 0) return;
    const { change, message } = receive(
      added.map(({ file, photo }) => {
        const path = folders.get(file)!;
        return { name: file.name, folders: path.length > 0 ? path : undefined, photo };
      }),
      library,
    );
    if (change.put.length > 0) undo.offer(change, message);
    else toasts.say(message);
  }

  onMount(() => void (first && take(first)));
</script>

<PhotoIntake bind:this={intake} />
