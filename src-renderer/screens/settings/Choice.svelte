<!-- @component A setting with a few values, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="row" role="radiogroup" aria-label={label}>
  {#each options as [option, text] (option)}
    <label class="row">
      <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
      {text}
    </label>
  {/each}
</div>

<style>
  div {
    column-gap: var(--space-5);
  }
</style>
