<!-- @component A list to pick from, folded, under its label. -->
<script lang="ts">
  import type { Choice } from '#shared/base/fields';
  import FieldEditor from '../../ui/FieldEditor.svelte';

  interface Props {
    label: string;
    choices: Choice[];
    value: string;
    onchange: (id: string) => void;
  }

  let { label, choices, value, onchange }: Props = $props();
</script>

<div>
  <FieldEditor
    compact
    field={{ type: 'pick', id: label, label, choices, initial: '' }}
    {value}
    onchange={(id) => onchange(String(id))}
  />
</div>

<style>
  div {
    flex: 1 1 10rem;
    min-width: 0;
    max-width: 24rem;
  }

  div :global(select) {
    width: 100%;
  }
</style>
