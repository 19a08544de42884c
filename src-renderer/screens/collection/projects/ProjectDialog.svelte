<!-- @component Starts a project, or changes one's details. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError } from '#shared/base/input-error';
  import { nameOf } from '#shared/base/names';
  import { newProject } from '#shared/projects/projects';
  import type { Project } from '#shared/projects/records';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { projectLink } from '../../../navigation/links/projects';
  import { go } from '../../../navigation/routes';
  import { today } from '../../../ui/calendar';
  import ChangeDialog from '../dialogs/ChangeDialog.svelte';
  import Labelled from '../Labelled.svelte';
  import { pickedDay } from '../typed';

  let { project, onclose }: { project?: Project; onclose: () => void } = $props();
  const library = useLibrary();
  const was = untrack(() => project);
  const form = $state({
    name: was?.name ?? '',
    armyId: was?.armyId ?? '',
    begun: was?.begun ?? today(),
    due: was?.due ?? '',
    notes: was?.notes ?? '',
  });
  const armies = $derived([
    ...library.all('army'),
    ...library.binned('army').filter(({ id }) => id === was?.armyId),
  ]);
  const army = $derived(armies.find(({ id }) => id === form.armyId));
  let dueField: HTMLInputElement;

  function change(): Change {
    const begun = pickedDay(form.begun, 'the day on which it began');
    const due =
      form.due || dueField.validity.badInput
        ? pickedDay(form.due, 'the whole of the due date, or none')
        : undefined;
    if (due && due < begun) throw new InputError('It cannot be due before it begins.');
    const name = form.name.trim() || (army?.name ?? '');
    const details = { name, armyId: army?.id, begun, due, notes: form.notes.trim() || undefined };
    if (!project) return newProject(details, library).change;
    return { label: `Edit ${nameOf(project)}`, put: [{ ...project, ...details }], remove: [] };
  }
</script>

<ChangeDialog
  title={project ? 'The project’s details' : 'New project'}
  verb={project ? 'Save' : 'Start the project'}
  {change}
  ondone={({ put }) => go(projectLink(put[0]!.id))}
  {onclose}
>
  <Labelled label="Name">
    <input dir="auto" placeholder={army?.name ?? 'New project'} bind:value={form.name} />
  </Labelled>
  {#if armies.length > 0}
    <Labelled label="Figures">
      <select bind:value={form.armyId}>
        <option value="">Only the entries that I add</option>
        {#each armies as each (each.id)}<option value={each.id}>All that {nameOf(each)} needs</option>{/each}
      </select>
    </Labelled>
  {/if}
  <div class="row">
    <Labelled label="Due, if it has a date" grow>
      <input type="date" bind:this={dueField} bind:value={form.due} />
    </Labelled>
    <Labelled label="Begun" grow><input type="date" bind:value={form.begun} /></Labelled>
  </div>
  <Labelled label="Notes"><textarea dir="auto" rows="3" bind:value={form.notes}></textarea></Labelled>
</ChangeDialog>
