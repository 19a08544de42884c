<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '#shared/base/counted';
  import { quickAdd, readQuickAdd } from '#shared/collection/edits';
  import { FIGURES } from '#shared/collection/show';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import Button from '../../ui/Button.svelte';
  import { useUnfinished } from '../../ui/fields/drafts.svelte';
  import { useKeys } from '../../ui/keys';
  import { useCollection } from './collection.svelte';

  const [library, collection, undo] = [useLibrary(), useCollection(), useUndo()];
  let input: HTMLInputElement;
  let typed = $state('');
  useUnfinished(() => typed !== '');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    input.focus();
    const { name, figures } = readQuickAdd(typed);
    if (!name) return;
    const { id, change } = quickAdd(typed, collection.view.filter, collection.stages, library);
    undo.offer(change, `Added ${name}: ${counted(figures, FIGURES)}.`);
    if (!collection.found.some((entry) => entry.id === id)) collection.look({ search: '', filter: {} });
    collection.sought = { id };
    typed = '';
  }

  useKeys('This screen', () => [{ keys: ['n', 'alt+n'], does: 'Add an entry', run: () => input.focus() }]);
</script>

<form onsubmit={add}>
  <input
    bind:this={input}
    bind:value={typed}
    aria-label="Quick add"
    placeholder="24 French line infantry"
    dir="auto"
  />
  <Button type="submit" variant="primary" icon={Plus}>Add</Button>
</form>

<style>
  form {
    display: flex;
  }

  input {
    width: 14rem;
    border-inline-end: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  input::placeholder {
    font-style: italic;
  }

  form :global(.button) {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
