<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Images from '@lucide/svelte/icons/images';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '#shared/base/counted';
  import { PHOTOS } from '#shared/collection/photos/files';
  import { collectionLink } from '../../../navigation/links/collection';
  import { go } from '../../../navigation/routes';
  import BinDialog from '../../../parts/bin/BinDialog.svelte';
  import InboxIntake from '../../../parts/photos/InboxIntake.svelte';
  import { PICTURE_TYPES, picturesPasted } from '../../../parts/photos/pictures';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { droppedIn } from '../../../ui/folders';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import SectionPage from '../SectionPage.svelte';
  import ContactSheet from './ContactSheet.svelte';
  import PhotoInHand from './PhotoInHand.svelte';
  import { Sorting } from './sorting.svelte';

  const sorting = new Sorting();
  const { photos, current, sure } = $derived(sorting);
  let intake: InboxIntake;
  let files: HTMLInputElement;
  let folder: HTMLInputElement;
  let sheet = $state<ContactSheet>();
  let over = $state(false);
  let showsBin = $state(false);

  async function take(picked: Parameters<InboxIntake['take']>[0]): Promise<void> {
    await intake.take(picked);
    sheet?.focus();
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void take([...input.files!]);
    input.value = '';
  }

  /** On the document, so that it comes before the importer. */
  function drag(event: DragEvent): void {
    const ours = !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
    over = ours && event.type === 'dragover';
    if (ours) event.preventDefault();
    if (ours && event.type === 'drop') void take(droppedIn(event.dataTransfer!));
  }

  function paste(event: ClipboardEvent): void {
    const pasted = picturesPasted(event);
    if (pasted.length > 0) void take(pasted);
  }

  useKeys('This screen', () => [
    { keys: 'n', does: 'Add photos', run: () => files.click() },
    { keys: 'a', does: 'Assign every photo whose name leaves no doubt', run: () => sorting.giveSure() },
  ]);
</script>

<svelte:document ondragover={drag} ondrop={drag} ondragleave={() => (over = false)} onpaste={paste} />

<SectionPage section="photos" subtitle={current ? `${counted(photos.length, PHOTOS)} to assign` : undefined}>
  {#snippet actions()}
    {#if sure.length > 0}
      <Button
        icon={CheckCheck}
        keys="a"
        title="Assign each ticked photo to the entry under it"
        onclick={() => sorting.giveSure()}
      >
        Assign {sure.length} by name
      </Button>
    {/if}
    <Button variant="primary" icon={ImagePlus} keys="n" onclick={() => files.click()}>Add photos</Button>
    <Menu
      label="More for the photos"
      items={[
        { label: 'Add a folder…', icon: FolderOpen, run: () => folder.click() },
        { label: 'See the entries’ photos', icon: Images, run: () => go(collectionLink({}, 'gallery')) },
        { label: 'Open the bin', icon: Trash, run: () => (showsBin = true) },
      ]}
    />
  {/snippet}
  <div class={['inbox', { over }]}>
    {#if current}
      <ContactSheet bind:this={sheet} {sorting} />
      <PhotoInHand {sorting} waiting={current} ondone={() => sheet?.focus()} />
    {:else}
      <EmptyState
        icon={Images}
        title="The inbox is empty"
        text="Drop photos here, or a whole folder. Sandtable suggests an entry for each from its name and its date, and one key assigns it."
      >
        <Button variant="primary" onclick={() => files.click()}>Choose photos</Button>
        <Button onclick={() => folder.click()}>Choose a folder</Button>
        <Button href={collectionLink({}, 'gallery')}>See the entries’ photos</Button>
      </EmptyState>
    {/if}
  </div>
</SectionPage>
<input bind:this={files} type="file" hidden multiple accept={PICTURE_TYPES} onchange={choose} />
<input bind:this={folder} type="file" hidden webkitdirectory onchange={choose} />
<InboxIntake bind:this={intake} />
{#if showsBin}<BinDialog onclose={() => (showsBin = false)} />{/if}

<style>
  .inbox {
    display: flex;
    justify-content: center;
    height: 100%;
    min-height: 22rem;
  }

  .over {
    outline: 0.1875rem dashed var(--accent);
    outline-offset: -0.375rem;
    background: var(--accent-wash);
  }

  @media (width < 44rem) {
    .inbox {
      flex-direction: column;
      height: auto;
    }
  }
</style>
