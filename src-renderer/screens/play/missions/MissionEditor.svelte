<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { Json, JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { MISSION_PARTS, MOST } from '#shared/engine/sheet/mission';
  import { cardLineOf } from '#shared/engine/sheet/sheet';
  import type { OwnMission } from '#shared/tracker/missions/records';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { LISTS, MISSION_FIELDS, type PartField } from './fields';
  import PartFields from './PartFields.svelte';

  type List = keyof typeof MISSION_PARTS;

  let { mission }: { mission: OwnMission } = $props();
  const library = useLibrary();
  const partsOf = (list: List): JsonObject[] => mission[list];
  const deckFields: PartField[] = $derived([
    { key: 'hand', label: 'Cards in hand', is: 'number', min: 1, max: MOST.parts },
    {
      key: 'cardLine',
      label: 'They score on',
      is: 'pick',
      choices: mission.lines.map((line) => [line.id, nameOf(line)]),
    },
  ]);

  function change(key: string, value: Json, merge?: string): void {
    const edited = { ...mission, [key]: value };
    void library.apply({ label: `Edit ${nameOf(mission)}`, put: [edited], remove: [] }, { merge });
  }

  const set = (key: string, value: Json): void => change(key, value, `${mission.id} ${key}`);

  function setPart(list: List, id: string, key: string, value: Json): void {
    const parts = partsOf(list).map((part) => (part.id === id ? { ...part, [key]: value } : part));
    change(list, parts, `${id} ${key}`);
  }

  async function add(list: List): Promise<void> {
    const id = library.newId();
    change(list, [...partsOf(list), MISSION_PARTS[list].parse({ id, name: '' })]);
    await tick();
    document.querySelector<HTMLElement>(`[data-part="${id}"] input`)?.focus();
  }
</script>

{#each MISSION_FIELDS as fields, index (index)}
  <div class="fields"><PartFields {fields} values={mission as JsonObject} onchange={set} /></div>
{/each}
{#each LISTS as { list, title, noun, most, fields } (list)}
  <h3 class="caps">{title}</h3>
  {#if list === 'cards' && mission.cards.length > 0}
    <div class="fields">
      <PartFields
        fields={deckFields}
        values={{ hand: mission.hand, cardLine: cardLineOf(mission)?.id ?? '' }}
        onchange={set}
      />
    </div>
  {/if}
  {#each mission[list] as part, at (part.id)}
    <div class="fields part" role="group" aria-label="{noun} {at + 1}" data-part={part.id}>
      <PartFields {fields} values={part} onchange={(key, value) => setPart(list, part.id, key, value)} />
      <Button
        variant="quiet"
        icon={X}
        label="Remove {noun} {at + 1}"
        onclick={() => change(list, partsOf(list).toSpliced(at, 1))}
      />
    </div>
  {/each}
  <div>
    <Button small icon={Plus} disabled={mission[list].length >= most} onclick={() => add(list)}>
      Add a {noun}
    </Button>
  </div>
{/each}

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }

  h3 {
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
