<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Kanban from '@lucide/svelte/icons/square-kanban';
  import { sampleProject } from '#shared/projects/sample';
  import { useLibrary } from '../../../library/library';
  import { projectLink } from '../../../navigation/links/projects';
  import { go, type Route } from '../../../navigation/routes';
  import BinnedNotice from '../../../parts/bin/BinnedNotice.svelte';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import BinButton from '../../../parts/bin/BinButton.svelte';
  import SectionPage from '../SectionPage.svelte';
  import Timer from '../sessions/Timer.svelte';
  import ProjectDialog from './ProjectDialog.svelte';
  import ProjectPage from './ProjectPage.svelte';
  import ProjectTile from './ProjectTile.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const projects = $derived(
    library.all('project').toSorted(({ due: a = '~' }, { due: b = '~' }) => Number(a > b) - Number(a < b)),
  );
  const project = $derived(library.get('project', route.path[1] ?? ''));
  let adding = $state(false);
  const add = (): void => void (adding = true);

  function addSample(): void {
    const { change, id } = sampleProject(today(), library);
    void library.apply(change);
    go(projectLink(id));
  }

  useKeys('This screen', () => [{ keys: 'n', does: 'New project', run: add }]);
</script>

<SectionPage section="projects">
  {#snippet actions()}
    <Timer project={project?.deletedAt ? undefined : project} />
    {#if !project}
      <Button variant="primary" icon={Plus} keys="n" onclick={add}>New project</Button>
      <BinButton />
    {/if}
  {/snippet}
  {#if project?.deletedAt}
    <div class="pane"><BinnedNotice record={project} /></div>
  {:else if project}
    {#key project.id}<ProjectPage {project} />{/key}
  {:else if projects.length > 0}
    <ul class="bare-list" aria-label="Projects">
      {#each projects as each (each.id)}<li><ProjectTile project={each} /></li>{/each}
    </ul>
  {:else}
    <EmptyState
      icon={Kanban}
      title="No projects yet"
      text="A project is some entries, or all that an army needs, and the day by which you want them painted. It shows what is left, and whether you will make it."
    >
      <Button variant="primary" onclick={add}>Start a project</Button>
      <Button onclick={addSample}>Try a sample project</Button>
    </EmptyState>
  {/if}
</SectionPage>
{#if adding}<ProjectDialog onclose={() => (adding = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5);
  }
</style>
