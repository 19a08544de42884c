<!-- @component A name that reads as a heading and is edited where it stands. -->
<script lang="ts">
  import { useTextDraft } from './fields/use-draft.svelte';

  interface Props {
    label: string;
    value: string;
    /** What it goes by while it has no name. */
    placeholder?: string;
    oninput: (name: string) => void;
  }

  let { label, value, placeholder = 'Unnamed', oninput }: Props = $props();
  const draft = useTextDraft(
    () => value,
    (name) => oninput(name),
  );
  let input: HTMLInputElement;

  export function select(): void {
    input.focus();
    input.select();
  }
</script>

<input bind:this={input} aria-label={label} {placeholder} dir="auto" spellcheck="false" {...draft.field} />

<style>
  input {
    flex: 1 1 8rem;
    width: 8rem;
    padding: 0 var(--space-1);
    border-width: 0 0 1px;
    border-style: dashed;
    border-radius: 0;
    background: none;
    font: 700 var(--text-xl) / 1.4 var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  input:is(:hover, :focus) {
    background: var(--paper-raised);
  }
</style>
