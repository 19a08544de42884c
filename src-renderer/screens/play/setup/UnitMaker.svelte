<!-- @component Makes up a unit for one game, from a ready-made one or from nothing. The library is left alone. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Field } from '#shared/base/fields';
  import { copy, type JsonObject } from '#shared/base/json';
  import type { Unit } from '#shared/engine/setup';
  import type { Playable } from '#shared/rules/rule-set';
  import { unitTemplates } from '#shared/tracker/line-ups';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';

  interface Props {
    title: string;
    verb: string;
    rules: Playable;
    options: JsonObject;
    onmade: (unit: Unit) => void;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, verb, rules, options, onmade, onclose, children }: Props = $props();
  const library = useLibrary();
  const NAME: Field = { type: 'text', id: 'name', label: 'Name', initial: '' };
  const COUNT: Field = { type: 'number', id: 'count', label: 'How many', initial: 1, min: 1, max: 200 };

  const read = useArmiesRead(() => library.all('army').filter(({ ruleSet }) => ruleSet === rules.id));
  const atFirst = untrack(() => unitTemplates(rules, library, options));
  /** The first group is never the library's, and so can be offered at once. */
  const templates = $derived([
    atFirst[0]!,
    ...(read.done ? untrack(() => unitTemplates(rules, library, options).slice(1)) : []),
  ]);
  let template = $state.raw(atFirst[0]!.units[0]!);
  let unit: Unit = $state(copy(untrack(() => template)));

  function finish(): void {
    const made = copy(unit);
    onmade({ ...made, name: made.name.trim() || template.name });
    onclose();
  }
</script>

<Dialog {title} wide {onclose} onsubmit={finish}>
  {@render children?.()}
  <div class="fields">
    <label>
      Start from
      <select bind:value={template} onchange={() => (unit = copy(template))}>
        {#each templates as { group, units }, index (index)}
          <optgroup label={group}>
            {#each units as each, place (place)}<option value={each}>{each.name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    <FieldEditor field={NAME} value={unit.name} onchange={(name) => (unit.name = String(name))} />
    {#each rules.army.unitTraits?.(options, unit) ?? [] as field (field.id)}
      <FieldEditor
        {field}
        value={unit.traits[field.id]}
        onchange={(value) => (unit.traits[field.id] = value)}
      />
    {/each}
  </div>
  {#each unit.members as member, index (index)}
    <fieldset class="fields panel" aria-label={member.name}>
      {#if unit.members.length > 1}<h3 class="caps" dir="auto">{member.name}</h3>{/if}
      <FieldEditor field={COUNT} value={member.count} onchange={(count) => (member.count = Number(count))} />
      {#each rules.profile.fields(options, member.stats, member.datasheet) as field (field.id)}
        <FieldEditor
          field={{ ...field, meaning: undefined }}
          value={member.stats[field.id]}
          onchange={(value) => (member.stats[field.id] = value)}
        />
      {/each}
    </fieldset>
  {/each}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">{verb}</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    align-items: start;
    gap: var(--space-2) var(--space-5);
  }

  h3,
  .fields > :global(.list) {
    grid-column: 1 / -1;
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
    white-space: nowrap;
  }

  select {
    font-weight: 400;
  }
</style>
