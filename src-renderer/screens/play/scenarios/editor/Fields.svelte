<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Json, JsonObject } from '#shared/base/json';
  import type { PartField } from '../../missions/fields';
  import PartFields from '../../missions/PartFields.svelte';
  import { NUMERIC_PICKS } from './fields';

  interface Props {
    fields: PartField[];
    values: object;
    onchange: (changes: JsonObject, key: string) => void;
    children?: Snippet;
  }

  let { fields, values, onchange, children }: Props = $props();
  const set = (key: string, value: Json): void =>
    onchange({ [key]: NUMERIC_PICKS.includes(key) ? JSON.parse(String(value)) : value }, key);
</script>

<div>
  <PartFields {fields} values={values as JsonObject} onchange={set} />
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }

  div :global(select) {
    max-width: min(13rem, 100%);
  }

  div :global(label.number) {
    width: 7.5rem;
  }
</style>
