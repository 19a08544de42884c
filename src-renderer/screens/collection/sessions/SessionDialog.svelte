<!-- @component Logs a session, finishes the one that is being timed, or changes one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { elapsed, MINUTE } from '#shared/base/clock';
  import { nameOf } from '#shared/base/names';
  import { quantityOf, type Entry } from '#shared/collection/entry';
  import { STAGES } from '#shared/collection/stages';
  import { readLength, showLength } from '#shared/projects/lengths';
  import { entriesOfProject } from '#shared/projects/projects';
  import type { Session } from '#shared/projects/records';
  import { claimable, PLAIN_NAME, saveSession, stintsFor, type Stint } from '#shared/projects/sessions';
  import { moveToBin } from '#shared/records/bin';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { instantNow } from '../../../parts/clock/instant';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import ChangeDialog from '../dialogs/ChangeDialog.svelte';
  import EntryChooser from '../EntryChooser.svelte';
  import Labelled from '../Labelled.svelte';
  import { pickedDay } from '../typed';
  import StintRow from './StintRow.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  /** More than this have moved by an import or an edit of many entries, and not by an evening's painting. */
  const MOST_OFFERED = 30;
  const was = untrack(() => session);
  const minutes = was.clock ? Math.max(1, elapsed(was.clock, instantNow()) / MINUTE) : was.minutes;
  const form = $state({
    length: minutes > 0 ? showLength(minutes) : '',
    on: was.on,
    projectId: was.projectId ?? '',
    name: was.name === PLAIN_NAME ? '' : was.name,
  });
  const projects = $derived([
    ...library.all('project'),
    ...library.binned('project').filter(({ id }) => id === was.projectId),
  ]);
  const project = $derived(projects.find(({ id }) => id === form.projectId));
  const own = $derived(new Set(project ? entriesOfProject(project, library) : []));
  const draft = $derived({ ...was, on: form.on, name: form.name, projectId: project?.id });
  const claims = $derived(claimable(draft, today(), library));

  /** They follow the day and the project until the user changes them. */
  let chosen = $state.raw<Stint[] | null>(null);
  const stints = $derived.by(() => {
    const offered = chosen ?? stintsFor(draft, project ? [...own] : library.all('entry'), today(), library);
    if (!chosen && was.minutes === 0 && offered.length > MOST_OFFERED) return [];
    return offered.filter(({ entryId }) => library.get('entry', entryId));
  });
  let choosing = $state(false);

  function add(entry: Entry): void {
    const stage = library.setting(STAGES).findLast(({ id, painted }) => !painted && entry.counts[id]);
    chosen = [...stints, { entryId: entry.id, figures: entry.counts[stage?.id ?? ''] ?? quantityOf(entry) }];
  }

  function change(): Change {
    const typed = { minutes: readLength(form.length), on: pickedDay(form.on, 'the day of the session') };
    return saveSession({ ...draft, ...typed }, stints, today(), library);
  }

  function discard(): void {
    const clock = was.clock && { counted: elapsed(was.clock, instantNow()), since: null };
    undo.offer(
      moveToBin([{ ...was, clock }], library),
      'The session is in the bin. The figures stay at their stages.',
    );
    onclose();
  }
</script>

<ChangeDialog
  title={was.minutes > 0 ? 'Painting session' : was.clock ? 'Finish the session' : 'Log a session'}
  verb="Save the session"
  wide
  {change}
  {onclose}
>
  <div class="row">
    <Labelled label="Length" grow>
      <input placeholder="1 h 30" autocomplete="off" bind:value={form.length} />
    </Labelled>
    <Labelled label="Day" grow><input type="date" max={today()} bind:value={form.on} /></Labelled>
    {#if projects.length > 0}
      <Labelled label="Project" grow>
        <select bind:value={form.projectId}>
          <option value="">None</option>
          {#each projects as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        </select>
      </Labelled>
    {/if}
  </div>
  <Labelled label="What you did">
    <input dir="auto" placeholder="Cloaks and faces" autocomplete="off" bind:value={form.name} />
  </Labelled>
  <h3 class="caps">Figures worked on</h3>
  {#each stints as stint, at (`${at} ${stint.entryId}`)}
    {const entry = $derived(library.get('entry', stint.entryId)!)}
    <StintRow
      {stint}
      {entry}
      moved={stints.findIndex(({ entryId }) => entryId === entry.id) === at
        ? (entry.moves?.filter(claims) ?? [])
        : []}
      onchange={(changed) => (chosen = changed ? stints.with(at, changed) : stints.toSpliced(at, 1))}
    />
  {:else}
    <p class="hint">Add the figures that you worked on, to move them on and to count their hours.</p>
  {/each}
  <div class="row ends">
    <Button icon={Plus} onclick={() => (choosing = true)}>Add figures</Button>
    {#if library.get('session', was.id)}<Button variant="quiet" onclick={discard}>
        Delete the session
      </Button>{/if}
  </div>
</ChangeDialog>
{#if choosing}
  <EntryChooser
    title="Figures worked on"
    entries={[...own, ...library.all('entry').filter((entry) => !own.has(entry))].filter(
      (entry) => entry.ownership === 'owned' && quantityOf(entry) > 0,
    )}
    groupOf={(entry) => (own.has(entry) ? 'In the project' : 'In the collection')}
    onpick={add}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .ends {
    justify-content: space-between;
  }
</style>
