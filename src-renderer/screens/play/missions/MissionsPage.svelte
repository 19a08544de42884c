<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { nameOf } from '#shared/base/names';
  import { missionSchema, type Mission } from '#shared/engine/sheet/mission';
  import { moveToBin } from '#shared/records/bin';
  import { SCORED_ID } from '#shared/rules/games';
  import { addMission, missionInWords, missionsIn, SHARED_MISSION } from '#shared/tracker/missions/missions';
  import type { OwnMission } from '#shared/tracker/missions/records';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { useShell } from '../../../navigation/importing';
  import { go, href } from '../../../navigation/routes';
  import { saveAsFile } from '../../../parts/sharing/share';
  import Button from '../../../ui/Button.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import Page from '../../../ui/Page.svelte';
  import MissionEditor from './MissionEditor.svelte';

  let { id, query }: { id: string | undefined; query: URLSearchParams } = $props();
  /** A set-up that sent the user here, which goes back with them. */
  const carried = $derived(Object.fromEntries(query));
  const back = $derived(
    query.has('entered')
      ? { href: href('play/new', carried), label: 'Back to the new game' }
      : { href: href('play'), label: 'All games' },
  );
  const library = useLibrary();
  const undo = useUndo();
  const shell = useShell();
  const missions = $derived(missionsIn(library));
  const mission = $derived(missions.find((each) => each.id === id) ?? missions[0]!);
  const own = $derived(library.get('mission', mission.id));
  draftsBelongTo(() => mission.id);

  function add(from: Mission): void {
    const { id, change } = addMission(from, library);
    void library.apply(change);
    go(href(`play/missions/${id}`, carried));
  }

  const write = (): void =>
    add(missionSchema.parse({ name: 'New mission', lines: [{ id: 'points', name: 'Points' }] }));
  const remove = (record: OwnMission): void =>
    undo.offer(moveToBin([record], library), `${nameOf(record)} is in the bin.`);
</script>

<Page title="Missions" {back} fill>
  {#snippet actions()}
    <Button onclick={() => shell.startImport({})}>Import</Button>
    <Button icon={Plus} onclick={write}>New mission</Button>
  {/snippet}
  <div class="panes">
    <nav class="pane" aria-label="Missions">
      {#each missions as each (each.id)}
        <a
          href={href(`play/missions/${each.id}`, carried)}
          aria-current={each === mission ? 'page' : undefined}
          dir="auto"
        >
          {nameOf(each)}
        </a>
      {/each}
    </nav>
    <div class="pane stack">
      <div class="row">
        <h2 dir="auto">{nameOf(mission)}</h2>
        <Button icon={Copy} onclick={() => add(mission)}>{own ? 'Copy' : 'Copy it to change it'}</Button>
        <Button icon={Share} onclick={() => saveAsFile(SHARED_MISSION, mission)}>Save as a file</Button>
        <Button
          variant="primary"
          href={href('play/new', { ...carried, ruleSet: SCORED_ID, mission: mission.id })}
        >
          Play it
        </Button>
        {#if own}<Button
            variant="quiet"
            icon={Trash}
            label="Delete {nameOf(own)}"
            onclick={() => remove(own)}
          />{/if}
      </div>
      {#if own}
        {#key own.id}<MissionEditor mission={own} />{/key}
      {:else}
        {#each missionInWords(mission) as line, index (index)}<p>{line}</p>{/each}
        {#each mission.cards as { id, name, text, points } (id)}
          <p><strong>{name}, {points}.</strong> {text}</p>
        {/each}
      {/if}
    </div>
  </div>
</Page>

<style>
  nav {
    flex: 0 0 17rem;
  }

  a {
    display: block;
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover,
  [aria-current] {
    background: var(--accent-wash);
  }

  .stack {
    flex: 1;
  }

  h2 {
    flex: 1 1 12rem;
  }
</style>
