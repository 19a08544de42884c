<!-- @component A list of parts that is edited in place, a row each. -->
<script lang="ts" generics="Part extends { id: string }">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { focusRow } from './editing';

  interface Props {
    noun: string;
    parts: readonly Part[];
    most: number;
    /** The cells of the heading, with the classes `narrow` and `wide` for their widths. */
    head: Snippet;
    /** The cells of a row. `set` changes some of the part's fields. */
    cells: Snippet<[part: Part, set: (fields: Partial<Part>) => void, name: string, at: number]>;
    blank: (id: string) => Part;
    onchange: (parts: Part[], merge?: string) => void;
    /** More buttons. */
    children?: Snippet;
  }

  let { noun, parts, most, head, cells, blank, onchange, children }: Props = $props();
  const library = useLibrary();

  function add(): void {
    const id = library.newId();
    onchange([...parts, blank(id)]);
    void focusRow(id);
  }

  function set(id: string, fields: Partial<Part>): void {
    const edited = parts.map((part) => (part.id === id ? { ...part, ...fields } : part));
    onchange(edited, `${id} ${Object.keys(fields).join()}`);
  }
</script>

{#if parts.length > 0}
  <table>
    <thead><tr>{@render head()}<td class="end"></td></tr></thead>
    <tbody>
      {#each parts as part, at (part.id)}
        <tr data-row={part.id}>
          {@render cells(part, (fields) => set(part.id, fields), `${noun} ${at + 1}`, at)}
          <td>
            <Button
              variant="quiet"
              icon={X}
              label="Remove {noun} {at + 1}"
              onclick={() => onchange(parts.toSpliced(at, 1))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<div class="row">
  <Button small icon={Plus} disabled={parts.length >= most} onclick={add}>Add a {noun}</Button>
  {@render children?.()}
</div>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  table :global(:is(th, td)) {
    padding: 0.125rem;
    border: 0;
    text-align: start;
    vertical-align: top;
  }

  table :global(:is(input:not([type='checkbox']), textarea, select)) {
    display: block;
    width: 100%;
  }

  table :global(textarea) {
    field-sizing: content;
    resize: none;
  }

  table :global([type='checkbox']) {
    margin: var(--space-2);
  }

  table :global(.narrow) {
    width: min(5.5rem, 10vw);
  }

  table :global(.wide) {
    width: min(17rem, 22vw);
  }

  .end {
    width: calc(var(--control) + 0.25rem);
  }
</style>
