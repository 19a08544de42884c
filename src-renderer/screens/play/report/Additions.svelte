<!-- @component The user's commentary and photos in one part of the report. -->
<script lang="ts">
  import MessageSquarePlus from '@lucide/svelte/icons/message-square-plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { caption, comment, movePhoto, removePhoto } from '#shared/reports/edits';
  import type { Part } from '#shared/reports/model';
  import { LONGEST_CAPTION, type ReportPhoto } from '#shared/reports/records';
  import { useUndo } from '../../../library/undo.svelte';
  import Thumbnail from '../../../parts/photos/Thumbnail.svelte';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import AddPhotos from './AddPhotos.svelte';
  import { useReport } from './open-report.svelte';

  /** `writing` shows the box for commentary even while it is empty. */
  let { part, writing = false }: { part: Part; writing?: boolean } = $props();
  const [open, undo] = [useReport(), useUndo()];
  let holder: HTMLElement;
  /** A box that is emptied stays, since its user may be about to type in it again. */
  let opened = $state<string[]>([]);
  const boxes = $derived(
    [
      ...new Set([...(writing ? [part.id] : []), ...opened, ...part.commentary.map((each) => each.part)]),
    ].sort((a, b) => Number(a) - Number(b)),
  );

  function write(id: string, text: string): void {
    if (!opened.includes(id)) opened.push(id);
    open.edit(comment(open.record, id, text), `commentary ${id}`);
  }

  async function begin(): Promise<void> {
    opened.push(part.id);
    await tick();
    holder.querySelector('textarea')?.focus();
  }

  function menuFor(photo: ReportPhoto, before: ReportPhoto | undefined): MenuItem[] {
    const { parts } = open.report;
    const at = parts.findIndex(({ id }) => id === part.id);
    const near = new Set([parts[0]!, ...parts.slice(Math.max(at - 6, 0), at + 7), parts.at(-1)!]);
    const moves = [...near].filter(({ id }) => id !== part.id);
    return [
      {
        label: 'Move earlier',
        disabled: !before,
        run: () => open.edit(movePhoto(open.record, photo, photo.part, before)),
      },
      ...moves.map(({ id, title }) => ({
        label: `Move to ${title}`,
        run: () => open.edit(movePhoto(open.record, photo, id)),
      })),
      {
        label: 'Remove',
        icon: Trash,
        danger: true,
        run: () => undo.offer(removePhoto(open.record, photo.hash), 'Removed the photo.'),
      },
    ];
  }
</script>

<div class="stack" bind:this={holder}>
  {#each boxes as id (id)}
    {#if id !== part.id}<p class="hint">
        This was written for a later turn, and goes back there when it is played again.
      </p>{/if}
    <TextField
      rows={2}
      aria-label="Commentary on {id === part.id ? part.title : `turn ${id}`}"
      placeholder="What was the plan, and how did it go?"
      autofocus={writing && id === part.id}
      value={part.commentary.find((each) => each.part === id)?.text ?? ''}
      onchange={(text) => write(id, text)}
    />
  {/each}
  {#if part.photos.length > 0}
    <ul class="bare-list">
      {#each part.photos as photo, at (photo.hash)}
        {const name = $derived(`photo ${at + 1} of ${part.title}`)}
        <li>
          <div class="picture"><Thumbnail {photo} alt={photo.caption} /></div>
          <TextField
            aria-label="Caption of {name}"
            placeholder="Caption"
            maxlength={LONGEST_CAPTION}
            value={photo.caption}
            onchange={(text) => open.edit(caption(open.record, photo.hash, text), photo.hash)}
          />
          <Menu label="More for {name}" items={menuFor(photo, part.photos[at - 1])} />
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    {#if !boxes.includes(part.id)}
      <Button variant="quiet" small icon={MessageSquarePlus} onclick={begin}>Add commentary</Button>
    {/if}
    <AddPhotos part={part.id} />
  </div>
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .stack > :global(textarea) {
    width: 100%;
    min-height: 3.5rem;
    border-inline-start: 3px solid var(--brass);
    field-sizing: content;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
  }

  .picture {
    grid-column: 1 / -1;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: var(--radius);
  }

  .picture :global(img) {
    object-fit: contain;
  }
</style>
