<!-- @component A box for text. `onchange` may refuse by throwing an `InputError`, whose message is shown beneath. -->
<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';
  import Refusal from './Refusal.svelte';
  import { useDraft } from './use-draft.svelte';

  interface Props extends Omit<HTMLInputAttributes & HTMLTextareaAttributes, `on${string}`> {
    value: string;
    onchange: (text: string) => void;
    /** Makes it a box of several lines. */
    rows?: number;
    /** Tells of the text only when it is finished, for one whose every letter would change other things. */
    whole?: boolean;
  }

  let { value, onchange, rows, whole = false, ...rest }: Props = $props();
  const draft = useDraft({
    stored: () => value,
    read: (text) => text,
    commit: (text) => onchange(text),
    get when() {
      return whole ? 'finished' : 'typed';
    },
  });
</script>

{#if rows}
  <textarea dir="auto" {rows} {...draft.field} {...rest}></textarea>
{:else}
  <input dir="auto" {...draft.field} {...rest} />
{/if}
<Refusal {draft} />
