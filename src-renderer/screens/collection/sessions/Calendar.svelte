<!-- @component A year's months, with each day of painting marked by its length. Those days can be picked. -->
<script lang="ts">
  import { showDate } from '#shared/collection/show';
  import { daysOfMonth } from '#shared/projects/days';
  import { showLength } from '#shared/projects/lengths';
  import { WEEK_START } from '#shared/records/regional';
  import { useLibrary } from '../../../library/library';
  import { href } from '../../../navigation/routes';
  import { today } from '../../../ui/calendar';
  import { arrowsAmongLinks } from '../../../ui/charts/arrows';

  let { year, minutes, picked }: { year: string; minutes: Map<string, number>; picked: string | null } =
    $props();
  const library = useLibrary();
  const weekStart = $derived(library.setting(WEEK_START));
  const months = $derived(
    Array.from({ length: 12 }, (_, at) => `${year}-${String(at + 1).padStart(2, '0')}`),
  );
  const LEVELS = ['Under an hour', 'Under two hours', 'Two hours or more'];
  const levelOf = (length: number): number => Math.min(2, Math.floor(length / 60));
</script>

<div class="year figures" {@attach arrowsAmongLinks}>
  {#each months as month (month)}
    <div class="month">
      <strong>{showDate(month).split(' ')[0]}</strong>
      {#each daysOfMonth(month, weekStart) as day, at (at)}
        {const length = $derived(minutes.get(day ?? ''))}
        {#if day && length}
          {const words = $derived(`${showDate(day)}: ${showLength(length)}`)}
          <a
            href={href('collection/sessions', { year, day: day === picked ? null : day })}
            data-level={levelOf(length)}
            aria-current={day === picked}
            aria-label={words}
            title={words}
          >
            {Number(day.slice(8))}
          </a>
        {:else}
          <span class={{ today: day === today() }} aria-hidden="true">{day && Number(day.slice(8))}</span>
        {/if}
      {/each}
    </div>
  {/each}
</div>
<p class="row hint">
  {#each LEVELS as words, level (level)}<span class="patch" data-level={level}></span>{words}{/each}
</p>

<style>
  .year {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.75rem, 1fr));
    align-items: start;
    gap: var(--space-2) var(--space-5);
  }

  .month {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 1px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.5rem;
    text-align: center;
  }

  strong {
    grid-column: 1 / -1;
    color: var(--ink);
    border-bottom: 1px solid var(--line);
  }

  a,
  .patch,
  .today {
    border-radius: var(--radius);
    color: var(--ink);
    text-decoration: none;
  }

  .today {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  [data-level] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 700;
  }

  [data-level='1'] {
    background: color-mix(in srgb, var(--accent) 35%, var(--paper-raised));
  }

  [data-level='2'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  a:hover,
  [aria-current='true'] {
    outline: 2px solid var(--ink);
  }

  p {
    justify-content: end;
  }

  .patch {
    width: 0.9rem;
    height: 0.9rem;
    margin-inline-start: var(--space-2);
  }
</style>
