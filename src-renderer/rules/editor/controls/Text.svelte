<script lang="ts">
  import { MOST } from '#shared/rules/home-made/definition';
  import { useEditing, type Place } from '../editing';

  interface Props {
    label: string;
    of: Place<string>;
    placeholder?: string;
    size?: 'short' | 'line' | 'paragraph';
    /** It is a name that formulas may use. */
    named?: boolean;
  }

  let { label, of, placeholder, size = 'line', named = false }: Props = $props();
  const editing = useEditing();
  let before = '';

  function oninput({ currentTarget }: { currentTarget: { value: string } }): void {
    of.set(currentTarget.value, `Change ${label}`, true);
  }
</script>

<label class={['control', size]}>
  <span>{label}</span>
  {#if size === 'paragraph'}
    <textarea dir="auto" rows="2" maxlength={MOST.text} {placeholder} value={of.value} {oninput}></textarea>
  {:else}
    <input
      dir="auto"
      maxlength={MOST.name}
      {placeholder}
      value={of.value}
      {oninput}
      onfocus={() => (before = of.value)}
      onblur={() => named && editing.renamed(before, of.value)}
    />
  {/if}
</label>
