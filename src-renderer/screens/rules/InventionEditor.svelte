<!-- @component One of the user's own troop types or weapons: its name and its numbers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { alterInvention, type Workshop } from '#shared/armies/inventions';
  import type { Field } from '#shared/base/fields';
  import type { Json } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { Invention } from '#shared/rules/inventions';
  import { useLibrary } from '../../library/library';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import { draftsBelongTo } from '../../ui/fields/use-draft.svelte';
  import NameField from '../../ui/NameField.svelte';

  interface Props {
    shop: Workshop;
    invention: Invention;
    fields: Field[];
    /** Buttons to show beside the name. */
    children: Snippet;
  }

  let { shop, invention, fields, children }: Props = $props();
  const library = useLibrary();
  draftsBelongTo(() => invention.id);

  function set({ id, type }: Pick<Field, 'id' | 'type'>, value: Json): void {
    const merge = ['number', 'text', 'list'].includes(type)
      ? `${id} ${invention.id} ${shop.house.id}`
      : undefined;
    void library.apply(alterInvention(shop, invention, id, value), { merge });
  }
</script>

<div class="invention" role="group" aria-label={nameOf(invention)} data-id={invention.id}>
  <div class="row whole name">
    <NameField
      label="Name of the {shop.option.noun}"
      value={invention.name}
      oninput={(name) => set({ id: 'name', type: 'text' }, name)}
    />
    {@render children()}
  </div>
  {#each fields as field (field.id)}
    <div class={{ whole: field.type !== 'number' }}>
      <FieldEditor {field} value={invention[field.id]} compact onchange={(value) => set(field, value)} />
    </div>
  {/each}
</div>

<style>
  .invention {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: inset 0.1875rem 0 var(--brass);
    font-size: var(--text-sm);
  }

  .whole {
    grid-column: 1 / -1;
  }

  .name {
    --text-xl: var(--text-lg);
    flex-wrap: nowrap;
  }
</style>
