<!-- @component Some sessions with what moved on in each, beside the hours that they gave to each entry. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { nameOf } from '#shared/base/names';
  import { some } from '#shared/base/words';
  import { showDate } from '#shared/collection/show';
  import { STAGES } from '#shared/collection/stages';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import { hoursByEntry } from '#shared/projects/hours';
  import { showLength } from '#shared/projects/lengths';
  import type { Project, Session } from '#shared/projects/records';
  import { movesIn } from '#shared/projects/sessions';
  import { useLibrary } from '../../../library/library';
  import { entryLink } from '../../../navigation/links/collection';
  import { projectLink } from '../../../navigation/links/projects';
  import Button from '../../../ui/Button.svelte';
  import CsvButton from '../../../ui/CsvButton.svelte';
  import Plate from '../Plate.svelte';
  import Some from '../Some.svelte';
  import { movesInWords } from './moved';
  import SessionDialog from './SessionDialog.svelte';

  let { sessions, inProject = false }: { sessions: Session[]; inProject?: boolean } = $props();
  const library = useLibrary();
  const hours = $derived(hoursByEntry(sessions, library));
  let editing = $state.raw<Session | null>(null);
  const projectOf = ({ projectId = '' }: Session): Project | undefined => library.get('project', projectId);

  function workIn(session: Session): string[] {
    return session.work.flatMap(({ entryId }) => {
      const entry = library.get('entry', entryId ?? '');
      if (!entry) return [];
      const moved = movesInWords(movesIn(session, entry), library.setting(STAGES));
      return moved ? `${nameOf(entry)}: ${moved}` : nameOf(entry);
    });
  }

  const rows = (): CsvRows => [
    ['Day', 'Minutes', 'What you did', 'Project', 'Figures'],
    ...sessions.map((each) => [
      each.on,
      each.minutes,
      each.name,
      projectOf(each)?.name ?? '',
      workIn(each).join('\n'),
    ]),
  ];
</script>

<div class="pair">
  <Plate title="Sessions">
    {#snippet control()}<CsvButton name="Painting sessions" {rows} />{/snippet}
    <Some items={sessions} few={10}>
      {#snippet children(shown)}
        <ul class="bare-list">
          {#each shown as session (session.id)}
            {const project = $derived(inProject ? undefined : projectOf(session))}
            <li>
              <time class="hint figures">{showDate(session.on)}</time>
              <p>
                <strong><bdi>{session.name}</bdi></strong>
                {#if project}<a class="hint" href={projectLink(project.id)} dir="auto">
                    {nameOf(project)}
                  </a>{/if}
                <span class="hint work">{some(workIn(session), 4, ' · ')}</span>
              </p>
              <span class="figures">{showLength(session.minutes)}</span>
              <Button
                small
                variant="quiet"
                icon={Pencil}
                label="Change {session.name}, {showDate(session.on)}"
                onclick={() => (editing = session)}
              />
            </li>
          {/each}
        </ul>
      {/snippet}
    </Some>
  </Plate>
  <Plate title="Hours for each figure">
    {#if hours.length > 0}
      <Some items={hours} few={10}>
        {#snippet children(shown)}
          <table>
            <thead><tr><th>Entry</th><th>In all</th><th>Figures</th><th>Each</th></tr></thead>
            <tbody>
              {#each shown as { entry, minutes, figures } (entry.id)}
                <tr>
                  <td><a href={entryLink(entry.id)} dir="auto">{nameOf(entry)}</a></td>
                  <td>{showLength(minutes)}</td>
                  <td>{figures}</td>
                  <td><strong>{showLength(minutes / figures)}</strong></td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/snippet}
      </Some>
    {:else}
      <p class="hint">Add the figures that you worked on to a session, to see this.</p>
    {/if}
  </Plate>
</div>
{#if editing}<SessionDialog session={editing} onclose={() => (editing = null)} />{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }

  li {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr) auto auto;
    align-items: baseline;
    gap: var(--space-2);
    padding-block: var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  p,
  td {
    overflow-wrap: anywhere;
  }

  .work {
    display: block;
  }

  table {
    width: 100%;
  }

  :is(td, th):not(:first-child) {
    text-align: end;
    white-space: nowrap;
  }
</style>
