<!-- @component The editor of any `Field`: a stat, a house-rule option, a correction. -->
<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import type { Json, JsonObject } from '#shared/base/json';
  import ListInput from './fields/ListInput.svelte';
  import NumberInput from './fields/NumberInput.svelte';
  import PickInput from './fields/PickInput.svelte';
  import SetInput from './fields/SetInput.svelte';
  import TextField from './fields/TextField.svelte';

  interface Props {
    field: Field;
    value: Json | undefined;
    onchange: (value: Json) => void;
    /** Only the control, for a table or a row that shows the label itself. */
    bare?: boolean;
    /** Takes a number beyond the field's limits, for a caller that flags it. */
    lenient?: boolean;
    /** A list to pick from stays folded, for a form of many rows. */
    compact?: boolean;
    /** Tells of a number as it is typed: only for a value that is shown, and that changes nothing else. */
    live?: boolean;
  }

  let {
    field,
    value,
    onchange,
    bare = false,
    lenient = false,
    compact = false,
    live = false,
  }: Props = $props();
  const id = $props.id();
  const shown = $derived(value ?? field.initial);
</script>

<div class={['field', field.type]}>
  {#if field.type === 'pick' || field.type === 'set' || field.type === 'list'}
    <span id="{id}-label" class={bare ? 'visually-hidden' : 'label'}>{field.label}</span>
  {:else}
    <label for={id} class={bare ? 'visually-hidden' : 'label'}>{field.label}</label>
  {/if}
  {#if field.type === 'number'}
    <NumberInput {id} {field} value={Number(shown)} {lenient} {live} {onchange} />
  {:else if field.type === 'toggle'}
    <input
      {id}
      type="checkbox"
      checked={shown === true}
      onchange={(e) => onchange(e.currentTarget.checked)}
    />
  {:else if field.type === 'text'}
    <TextField {id} value={String(shown)} {onchange} />
  {:else if field.type === 'pick'}
    <PickInput labelId="{id}-label" choices={field.choices} value={String(shown)} {compact} {onchange} />
  {:else if field.type === 'list'}
    <ListInput
      labelId="{id}-label"
      {field}
      value={Array.isArray(shown) ? (shown as JsonObject[]) : []}
      {lenient}
      {onchange}
    />
  {:else}
    <SetInput
      labelId="{id}-label"
      choices={field.choices}
      value={Array.isArray(shown) ? shown.map(String) : []}
      {onchange}
    />
  {/if}
  {#if field.meaning && !bare}<p class="hint">{field.meaning}</p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
  }

  /* The reason wraps, so that the field stays where it is. */
  .number > :global(.refusal) {
    min-width: 7rem;
    contain: inline-size;
  }

  .label {
    font-weight: 600;
  }

  .toggle {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .toggle input {
    grid-area: 1 / 1;
  }

  .toggle p {
    grid-column: 2;
  }

  .hint {
    line-height: 1.25;
  }

  .set {
    grid-template-columns: auto 1fr;
    align-items: baseline;
    column-gap: var(--space-2);
  }

  .set > .hint {
    grid-area: 1 / 2;
  }

  .set > :global([role='group']) {
    grid-column: 1 / -1;
  }

  .list > .hint {
    grid-row: 2;
  }
</style>
