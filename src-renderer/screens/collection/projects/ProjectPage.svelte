<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Images from '@lucide/svelte/icons/images';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import ShoppingBasket from '@lucide/svelte/icons/shopping-basket';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { nameOf } from '#shared/base/names';
  import { quantityOf, type Entry } from '#shared/collection/entry';
  import { showDate } from '#shared/collection/show';
  import { paintedOf, STAGES } from '#shared/collection/stages';
  import { minutesOf } from '#shared/projects/hours';
  import { addToProject, armyOf, entriesOfProject } from '#shared/projects/projects';
  import type { Project } from '#shared/projects/records';
  import { finishedSessions } from '#shared/projects/sessions';
  import { recipesOfProject } from '#shared/projects/shopping';
  import { moveToBin } from '#shared/records/bin';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import { recipeLink } from '../../../navigation/links/paints';
  import { shoppingLink } from '../../../navigation/links/projects';
  import { go, href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import EntryChooser from '../EntryChooser.svelte';
  import SessionsAndHours from '../sessions/SessionsAndHours.svelte';
  import Board from './Board.svelte';
  import ProjectDialog from './ProjectDialog.svelte';
  import { useStanding } from './standing.svelte';
  import Summary from './Summary.svelte';

  let { project }: { project: Project } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const standing = useStanding(() => project);
  const army = $derived(armyOf(project, library));
  const recipes = $derived(recipesOfProject(project, library));
  const sessions = $derived(finishedSessions(library).filter(({ projectId }) => projectId === project.id));
  let dialog = $state<'details' | 'entries' | 'gallery' | null>(null);
  const close = (): void => void (dialog = null);
  const addEntries = (): void => void (dialog = 'entries');
  const edit = (): void => void (dialog = 'details');

  const stages = $derived(library.setting(STAGES));
  const isPainted = (entry: Entry): boolean => paintedOf(entry, stages) === quantityOf(entry);

  function offered(): Entry[] {
    const within = new Set(project.entryIds);
    const entries = library
      .all('entry')
      .filter(({ id, ownership }) => ownership !== 'sold' && !within.has(id));
    return [...entries.filter((entry) => !isPainted(entry)), ...entries.filter(isPainted)];
  }

  function discard(): void {
    undo.offer(
      moveToBin([project], library),
      `${nameOf(project)} is in the bin. Its entries and sessions stay.`,
    );
    go(href('collection/projects'));
  }

  useKeys('This screen', () => [
    { keys: 'a', does: 'Add entries to the project', run: addEntries },
    { keys: 'e', does: 'Change its name, date and notes', run: edit },
  ]);
</script>

<div class="stack project">
  <div class="row">
    <Button variant="quiet" icon={ChevronLeft} label="All projects" href={href('collection/projects')} />
    <h2 dir="auto">{nameOf(project)}</h2>
    <p class="row hint">
      {#if army}
        <span>
          All that <a href={armyLink(army.id)} dir="auto">{nameOf(army)}</a>{army.deletedAt
            ? ' (in the bin)'
            : ''} needs
        </span>
      {/if}
      {#each recipes.slice(0, 4) as recipe (recipe.id)}
        <span>Recipe: <a href={recipeLink(recipe.id)} dir="auto">{nameOf(recipe)}</a></span>
      {/each}
    </p>
    <Button icon={CalendarDays} onclick={edit}>
      {project.due ? `Due ${showDate(project.due)}` : 'Set a date'}
    </Button>
    <Button icon={Plus} keys="a" onclick={addEntries}>Add entries</Button>
    <Button icon={ShoppingBasket} href={shoppingLink({ project: project.id })}>Shopping list</Button>
    <Menu
      label="More for {nameOf(project)}"
      items={[
        { label: 'Name, date and notes…', icon: Pencil, keys: 'e', run: edit },
        { label: 'Save as a gallery (.html)…', icon: Images, run: () => (dialog = 'gallery') },
        { label: 'Delete', icon: Trash, danger: true, run: discard },
      ]}
    />
  </div>
  {#if project.notes}<p class="notes" dir="auto">{project.notes}</p>{/if}
  {#if !standing.now}
    <div aria-busy="true"></div>
  {:else if standing.now.lines.length === 0}
    <EmptyState
      title="Nothing to paint yet"
      text="Add entries here, or tick them in the table of figures and choose Add to a project."
    >
      <Button variant="primary" onclick={addEntries}>Choose entries</Button>
    </EmptyState>
  {:else}
    <Summary standing={standing.now} minutes={minutesOf(sessions)} />
    <Board {project} lines={standing.now.lines} />
  {/if}
  {#if sessions.length > 0}<SessionsAndHours {sessions} inProject />{/if}
</div>
{#if dialog === 'details'}<ProjectDialog {project} onclose={close} />{/if}
{#if dialog === 'gallery'}
  {#await import('../../../parts/photos/GalleryDialog.svelte') then { default: GalleryDialog }}
    <GalleryDialog title={nameOf(project)} entries={entriesOfProject(project, library)} onclose={close} />
  {/await}
{/if}
{#if dialog === 'entries'}
  <EntryChooser
    title="Add entries to {nameOf(project)}"
    entries={offered()}
    groupOf={(entry) => (isPainted(entry) ? 'Painted' : 'Still to paint')}
    onpick={(entry) => library.apply(addToProject(project, [entry]))}
    onclose={close}
  >
    Hold Shift to add several.
  </EntryChooser>
{/if}

<style>
  .project {
    padding: var(--space-3) var(--space-5) var(--space-5);
  }

  p.row {
    flex: 1 1 8rem;
    gap: 0 var(--space-3);
    min-width: 0;
    margin-inline-start: var(--space-2);
    overflow-wrap: anywhere;
  }

  .notes {
    max-width: 70ch;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
