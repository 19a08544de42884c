<script lang="ts">
  import { MOST } from '#shared/games/home-made/definition';
  import TextField from '../../../../ui/fields/TextField.svelte';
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
  const id = $props.id();
  const long = $derived(size === 'paragraph');

  function set(text: string): void {
    const change = (): void => of.set(text, `Change ${label}`, true);
    if (named) editing.rename(of.value, text, change);
    else change();
  }
</script>

<div class={['control', size]}>
  <label for={id}>{label}</label>
  <TextField
    {id}
    rows={long ? 2 : undefined}
    maxlength={long ? MOST.text : MOST.name}
    {placeholder}
    whole={named}
    value={of.value}
    onchange={set}
  />
</div>
