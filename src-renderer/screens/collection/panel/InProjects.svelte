<!-- @component The time that an entry has taken, and the projects that it is in. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Entry } from '#shared/collection/entry';
  import { hoursByEntry } from '#shared/projects/hours';
  import { showLength } from '#shared/projects/lengths';
  import { projectsWith } from '#shared/projects/projects';
  import { useLibrary } from '../../../library/library';
  import { projectLink } from '../../../navigation/links/projects';

  let { entry }: { entry: Entry } = $props();
  const library = useLibrary();
  const projects = $derived(projectsWith(entry, library));
  const sessions = $derived(
    library.all('session').filter(({ work }) => work.some(({ entryId }) => entryId === entry.id)),
  );
  const hours = $derived(hoursByEntry(sessions, library).find((each) => each.entry.id === entry.id));
</script>

{#if hours || projects.length > 0}
  <div>
    <h3 class="caps">Projects and time</h3>
    <ul class="bare-list">
      {#each projects as project (project.id)}
        <li><a href={projectLink(project.id)} dir="auto">{nameOf(project)}</a></li>
      {/each}
      {#if hours}
        <li class="hint">
          {showLength(hours.minutes)} so far{hours.figures > 1
            ? `, or ${showLength(hours.minutes / hours.figures)} for each of the ${hours.figures} worked on`
            : ''}.
        </li>
      {/if}
    </ul>
  </div>
{/if}
