<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { namesOf } from '#shared/collection/edits';
  import type { Entry } from '#shared/collection/entry';
  import { addToProject, newProject } from '#shared/projects/projects';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { projectLink } from '../../../navigation/links/projects';
  import { go } from '../../../navigation/routes';
  import { today } from '../../../ui/calendar';
  import Labelled from '../Labelled.svelte';
  import { pickedDay } from '../typed';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const library = useLibrary();
  const projects = $derived(library.all('project'));
  let [projectId, name, due] = $state(['', '', '']);
  const project = $derived(projects.find(({ id }) => id === projectId));
  const army = $derived(entries.every((each) => each.army === entries[0]!.army) ? entries[0]?.army : '');
  const offered = $derived(army || 'New project');

  function change(): Change {
    if (project) return addToProject(project, entries);
    const given = {
      name: name.trim() || offered,
      begun: today(),
      due: due ? pickedDay(due, 'the whole date, or none') : undefined,
    };
    return newProject({ ...given, entryIds: entries.map(({ id }) => id) }, library).change;
  }

  const ondone = ({ put }: Change): void => void (projectId === '' && go(projectLink(put[0]!.id)));
</script>

<ChangeDialog title="Add {namesOf(entries)} to a project" verb="Add" {change} {ondone} {onclose}>
  {#if projects.length > 0}
    <Labelled label="Project">
      <select bind:value={projectId}>
        <option value="">A new project</option>
        {#each projects as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
    </Labelled>
  {/if}
  {#if !project}
    <div class="row">
      <Labelled label="Name" grow><input dir="auto" placeholder={offered} bind:value={name} /></Labelled>
      <Labelled label="Due, if it has a date"><input type="date" bind:value={due} /></Labelled>
    </div>
  {/if}
</ChangeDialog>
