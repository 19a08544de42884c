<!-- @component Some fields of a mission or a scenario, or of one of its parts, in a row. -->
<script lang="ts">
  import type { Json, JsonObject } from '#shared/base/json';
  import { MOST } from '#shared/engine/sheet/mission';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { readList, type PartField } from './fields';

  interface Props {
    fields: readonly PartField[];
    values: JsonObject;
    onchange: (key: string, value: Json) => void;
  }

  let { fields, values, onchange }: Props = $props();
</script>

{#each fields as field (field.key)}
  {const value = $derived(values[field.key])}
  {const set = (to: Json): void => onchange(field.key, to)}
  <label class={field.is}>
    <span>{field.label}</span>
    {#if field.is === 'name' || field.is === 'text'}
      <TextField maxlength={MOST[field.is]} value={String(value)} onchange={set} />
    {:else if field.is === 'prose'}
      <TextField rows={field.rows} maxlength={field.most} value={String(value)} onchange={set} />
    {:else if field.is === 'number'}
      <NumberField min={field.min} max={field.max} value={Number(value)} onchange={set} />
    {:else if field.is === 'cap'}
      <NumberField
        placeholder="none"
        min={0}
        max={MOST.points}
        empty={0}
        value={Number(value) || null}
        onchange={set}
      />
    {:else if field.is === 'tick'}
      <input type="checkbox" bind:checked={() => value === true, set} />
    {:else if field.is === 'pick'}
      <select bind:value={() => String(value), set}>
        {#each field.choices as [id, label] (id)}<option value={id}>{label}</option>{/each}
      </select>
    {:else}
      <TextField
        whole
        placeholder={field.is === 'awards' ? 'such as 5, 10' : 'none'}
        value={(value as Json[]).join(', ')}
        onchange={(text) => set(readList(field.is, text))}
      />
    {/if}
  </label>
{/each}

<style>
  label {
    display: flex;
    flex-direction: column;
    max-width: 100%;
  }

  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .name {
    flex: 1 1 9rem;
  }

  .text,
  .phases {
    flex: 3 1 20rem;
  }

  .prose {
    flex: 1 1 100%;
  }

  .awards {
    width: 8rem;
  }

  .number,
  .cap {
    width: 6.5rem;
  }

  .tick {
    flex-direction: row-reverse;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
  }
</style>
