<!-- @component The ways out of a card's dialog that move no figures. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Entry } from '#shared/collection/entry';
  import { takeFromProject } from '#shared/projects/projects';
  import type { Project } from '#shared/projects/records';
  import { useUndo } from '../../../library/undo.svelte';
  import { entryLink } from '../../../navigation/links/collection';
  import Button from '../../../ui/Button.svelte';

  let { project, entry, onclose }: { project: Project; entry: Entry; onclose: () => void } = $props();
  const undo = useUndo();

  function takeOut(): void {
    undo.offer(
      takeFromProject(project, entry),
      `${nameOf(entry)} is out of the project, and still in the collection.`,
    );
    onclose();
  }
</script>

<div class="row">
  <Button small href={entryLink(entry.id)}>Open the entry</Button>
  {#if project.entryIds.includes(entry.id)}<Button small onclick={takeOut}>
      Take it out of the project
    </Button>{/if}
</div>
