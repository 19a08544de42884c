<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { FIGURES, showDate } from '#shared/collection/show';
  import type { Project } from '#shared/projects/records';
  import { projectLink } from '../../../navigation/links/projects';
  import EntryPicture from '../EntryPicture.svelte';
  import ProjectBar from './ProjectBar.svelte';
  import { useStanding, verdictOn } from './standing.svelte';
  import Verdict from './Verdict.svelte';

  let { project }: { project: Project } = $props();
  const standing = useStanding(() => project);
  const MOST_PICTURED = 6;
</script>

<a class="panel stack" href={projectLink(project.id)}>
  <div class="top">
    <h2 class="truncate" dir="auto">{nameOf(project)}</h2>
    {#if standing.now}<Verdict {...verdictOn(standing.now)} />{/if}
  </div>
  {#if standing.now}
    {const { lines, progress } = $derived(standing.now)}
    <div class="pictures">
      {#each lines.slice(0, MOST_PICTURED) as { key, entry } (key)}
        {#if entry}<span><EntryPicture {entry} size="2rem" /></span>{/if}
      {/each}
    </div>
    <ProjectBar {lines} {progress} />
    <p class="top hint figures">
      <span>
        {showNumber(progress.painted)} of {counted(progress.figures, FIGURES)} painted{progress.missing > 0
          ? `, ${showNumber(progress.missing)} to buy`
          : ''}
      </span>
      {#if project.due}<span>Due {showDate(project.due)}</span>{/if}
    </p>
  {/if}
</a>

<style>
  a {
    height: 100%;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  .top,
  .pictures {
    display: flex;
    gap: var(--space-2);
  }

  .top {
    align-items: baseline;
    justify-content: space-between;
  }

  .pictures {
    flex: 1;
  }

  .pictures span {
    display: grid;
    grid-template: 2.5rem / 2.5rem;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
