<!-- @component Asks what the datasheets cannot show. -->
<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import type { JsonObject } from '#shared/base/json';
  import FieldEditor from '../../ui/FieldEditor.svelte';

  let {
    fields,
    facts,
    onchange,
  }: { fields: Field[]; facts: JsonObject; onchange: (facts: JsonObject) => void } = $props();
</script>

<div class="facts" role="group" aria-label="At the table">
  {#each [true, false] as toggles (toggles)}
    <div class="some">
      {#each fields.filter(({ type }) => (type === 'toggle') === toggles) as field (field.id)}
        <FieldEditor
          live
          compact
          {field}
          value={facts[field.id]}
          onchange={(value) => onchange({ ...facts, [field.id]: value })}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .facts,
  .some {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-sm);
  }

  .some {
    gap: var(--space-1) var(--space-3);
  }

  .some:not(:has(:global(*))) {
    display: none;
  }
</style>
