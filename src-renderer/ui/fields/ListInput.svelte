<!-- @component A short list of items, a row each, showing only the fields that belong to the item. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { fieldsFor, withInitials, type ListField } from '#shared/base/fields';
  import type { Json, JsonObject } from '#shared/base/json';
  import Button from '../Button.svelte';
  import FieldEditor from '../FieldEditor.svelte';
  import { draftsBelongTo } from './use-draft.svelte';

  interface Props {
    labelId: string;
    field: ListField;
    value: JsonObject[];
    lenient: boolean;
    onchange: (value: JsonObject[]) => void;
  }

  let { labelId, field, value, lenient, onchange }: Props = $props();
  let list: HTMLElement;
  // Items have no ids, so when one comes or goes, a row may hold another.
  draftsBelongTo(() => String(value.length));

  const nameOf = (item: JsonObject, index: number): string =>
    String(item[field.item[0]!.id] || `${field.noun} ${index + 1}`);

  function set(index: number, id: string, to: Json): void {
    onchange(value.with(index, { ...value[index], [id]: to }));
  }

  /** The focus follows, since the button that had it may be gone. */
  async function change(items: JsonObject[], selector: string): Promise<void> {
    onchange(items);
    await tick();
    list.querySelector<HTMLElement>(selector)?.focus();
  }
</script>

<div class="items" role="group" aria-labelledby={labelId} bind:this={list}>
  {#each value as item, index (index)}
    <div class="item" role="group" aria-label={nameOf(item, index)}>
      <div class="parts">
        {#each fieldsFor(field.item, item) as part (part.id)}
          <div class={['part', part.type]}>
            {#if part.type === 'pick'}
              <label>
                <span>{part.label}</span>
                <select
                  value={item[part.id] ?? part.initial}
                  onchange={(event) => set(index, part.id, event.currentTarget.value)}
                >
                  {#each part.choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
                </select>
              </label>
            {:else}
              <FieldEditor
                field={part}
                value={item[part.id]}
                {lenient}
                onchange={(to) => set(index, part.id, to)}
              />
            {/if}
          </div>
        {/each}
      </div>
      <Button
        variant="quiet"
        small
        icon={X}
        label="Remove {nameOf(item, index)}"
        onclick={() => change(value.toSpliced(index, 1), '.add')}
      />
    </div>
  {/each}
  <Button
    class="add"
    small
    icon={Plus}
    onclick={() => change([...value, withInitials(field.item)], '.item:last-of-type input')}
  >
    Add {field.noun}
  </Button>
</div>

<style>
  .items {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }

  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    justify-self: stretch;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }

  .text {
    flex: 1 1 8rem;
    min-width: 0;
  }

  .text :global(input) {
    width: 100%;
  }

  label {
    display: grid;
    gap: var(--space-1);
  }

  label span {
    font-weight: 600;
  }
</style>
