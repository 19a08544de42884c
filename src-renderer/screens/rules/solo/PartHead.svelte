<!-- @component What a table's editor and a deck's have in common: the name, pasting, deleting, and what is wrong. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import { withoutPart } from '#shared/solo/edits';
  import { renamed } from '#shared/solo/links';
  import { problemsOf } from '#shared/solo/problems';
  import { MOST, type Deck, type Table } from '#shared/solo/records';
  import { useUndo } from '../../../library/undo.svelte';
  import { soloLink } from '../../../navigation/links/rules';
  import { go } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { Editing } from './editing';

  interface Props extends Editing {
    part: Table | Deck;
    onpaste: () => void;
    fields?: Snippet;
    children: Snippet;
  }

  let { set, part, save, onpaste, fields, children }: Props = $props();
  const undo = useUndo();

  function remove(): void {
    const [name, put] = [nameOf(part), [withoutPart(set, part.id)]];
    go(soloLink(set.id));
    undo.offer({ label: `Delete ${name}`, put, remove: [] }, `${name} is deleted.`);
  }
</script>

<div class="row head">
  <label class="name">
    <span>Name</span>
    <TextField
      whole
      maxlength={MOST.name}
      value={part.name}
      onchange={(name) => save(renamed(set, part.id, name))}
    />
  </label>
  {@render fields?.()}
  <Button icon={ClipboardPaste} onclick={onpaste}>Paste…</Button>
  <Button variant="quiet" icon={Trash} label="Delete {nameOf(part)}" onclick={remove} />
</div>
{@render children()}
<!-- Beneath the rows, so that none of them moves as a problem comes and goes. -->
<div class="stack problems" role="status">
  {#each problemsOf(part, set) as problem (problem)}<Notice tone="problem">{problem}</Notice>{/each}
</div>
<p class="hint">
  To lead to another table or deck of this set, put its name in square brackets: [Weather]. Dice in square
  brackets are rolled: [2d6] riders.
</p>

<style>
  .head {
    align-items: end;
  }

  .head :global(label) {
    display: flex;
    flex-direction: column;
  }

  .head :global(label > span:first-child) {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .name {
    flex: 1 1 12rem;
  }

  .problems {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
  }
</style>
