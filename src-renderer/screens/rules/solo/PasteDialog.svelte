<script lang="ts" module>
  import type { InCells } from '#shared/solo/reference';

  export interface Pasted {
    shown: InCells;
    problems: string[];
    accept(): void;
  }
</script>

<!-- @component Takes pasted lines, and shows how they have been read before anything is changed. -->
<script lang="ts">
  import { several } from '#shared/rules/wording';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { faultOf } from '../../../ui/fields/fault';
  import Notice from '../../../ui/Notice.svelte';
  import TextTable from '../../../ui/TextTable.svelte';

  interface Props {
    title: string;
    example: string[];
    button: string;
    text: string;
    /** May refuse, with an `InputError`. */
    read: (text: string) => Pasted;
    onclose: () => void;
  }

  let { title, example, button, text, read, onclose }: Props = $props();
  const { pasted, fault } = $derived.by(() => {
    const got: { pasted?: Pasted } = {};
    const fault = text.trim() ? faultOf(() => (got.pasted = read(text))) : null;
    return { ...got, fault };
  });

  const problems = $derived(fault ? [fault] : (pasted?.problems ?? []));

  function accept(): void {
    if (!pasted?.shown.rows.length) return;
    pasted.accept();
    onclose();
  }
</script>

<Dialog {title} wide {onclose} onsubmit={accept}>
  <textarea
    aria-label="What to paste"
    rows="6"
    wrap="off"
    dir="auto"
    placeholder={example.join('\n')}
    bind:value={text}></textarea>
  <p class="hint">Paste from a spreadsheet, a web page or a PDF, or type a line for each.</p>
  {#each problems as problem (problem)}<Notice tone="problem">
      {problem}
    </Notice>{/each}
  {#if pasted}
    <div>
      <TextTable
        {...pasted.shown}
        title="{pasted.shown.title}: {several(pasted.shown.rows.length, 'line')}"
      />
    </div>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!pasted?.shown.rows.length}>{button}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    flex: none;
  }

  div :global(:is(th, td)) {
    text-align: start;
    overflow-wrap: anywhere;
  }

  div :global(th:first-child) {
    width: 7rem;
  }
</style>
