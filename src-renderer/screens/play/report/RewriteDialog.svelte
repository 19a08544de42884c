<script lang="ts">
  import { untrack } from 'svelte';
  import { rewrite } from '#shared/reports/edits';
  import type { Sentence } from '#shared/reports/model';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { useReport } from './open-report.svelte';

  let { part, sentence, onclose }: { part: string; sentence: Sentence; onclose: () => void } = $props();
  const open = useReport();
  const { facts, text, ours = text } = untrack(() => sentence);
  let typed = $state(text);

  function keep(words: string): void {
    const line = words.replace(/\s+/g, ' ').trim();
    if (line !== text) open.edit(rewrite(open.record, { part, facts }, line === ours ? null : line));
    onclose();
  }

  /** A sentence is one line, though its box has several. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    keep(typed);
  }
</script>

<Dialog title="Rewrite the sentence" {onclose} onsubmit={() => keep(typed)}>
  <div class="stack" role="presentation" {onkeydown}>
    <TextField rows={4} aria-label="Your words" autofocus value={typed} onchange={(text) => (typed = text)} />
    {#if typed !== ours}<p class="hint">It was: {ours}</p>{/if}
  </div>
  {#snippet actions()}
    {#if text !== ours}<Button onclick={() => keep(ours)}>Put back the original</Button>{/if}
    <Button onclick={() => keep('')}>Leave it out</Button>
    <Button variant="primary" type="submit">Keep</Button>
  {/snippet}
</Dialog>
