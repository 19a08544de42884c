<!-- @component A whole number under its label. -->
<script lang="ts">
  import NumberField from '../../../ui/fields/NumberField.svelte';

  interface Props {
    label: string;
    min: number;
    max: number;
    value: number;
    onchange: (value: number) => void;
  }

  let { label, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="hint" for={id}>{label}</label>
  <NumberField {id} {...rest} />
</div>

<style>
  div {
    display: grid;
  }

  div :global(input) {
    justify-self: start;
    min-width: 5rem;
    height: var(--control);
    field-sizing: content;
  }
</style>
