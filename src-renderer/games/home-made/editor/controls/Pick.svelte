<script lang="ts" generics="Id extends string">
  import { nameOf } from '#shared/base/names';
  import type { Place } from '../editing';

  interface Props {
    label: string;
    of: Pick<Place<Id>, 'value' | 'set'>;
    /** Words by id, or parts of the definition. */
    from: Partial<Record<Id, string>> | { id: string; name: string }[];
  }

  let { label, of, from }: Props = $props();
  const id = $props.id();
  const choices = $derived(
    Array.isArray(from) ? from.map((part) => [part.id, nameOf(part)]) : Object.entries(from),
  );
</script>

<div class="control">
  <label for={id}>{label}</label>
  <select
    {id}
    value={of.value}
    onchange={(event) => of.set(event.currentTarget.value as Id, `Change ${label}`)}
  >
    {#if !choices.some(([value]) => value === of.value)}
      <option value={of.value}>{choices.length > 0 ? 'Choose…' : 'There are none yet'}</option>
    {/if}
    {#each choices as [value, words] (value)}<option {value}>{words}</option>{/each}
  </select>
</div>
