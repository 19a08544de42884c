<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import TimerIcon from '@lucide/svelte/icons/timer';
  import { showDate } from '#shared/collection/show';
  import { minutesByDay } from '#shared/projects/hours';
  import { showLength } from '#shared/projects/lengths';
  import { sampleProject } from '#shared/projects/sample';
  import { reviewYear, sessionsIn, yearsPainted } from '#shared/projects/year';
  import { useLibrary } from '../../../library/library';
  import { go, href, type Route } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import Tally from '../../../ui/charts/Tally.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import BinButton from '../../../parts/bin/BinButton.svelte';
  import Plate from '../Plate.svelte';
  import SectionPage from '../SectionPage.svelte';
  import Calendar from './Calendar.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import SessionsAndHours from './SessionsAndHours.svelte';
  import Timer from './Timer.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const years = $derived(yearsPainted(library, today()));
  const year = $derived(years.find((each) => each === route.query.get('year')) ?? today().slice(0, 4));
  const sessions = $derived(sessionsIn(year, library));
  const minutes = $derived(minutesByDay(sessions));
  const day = $derived(minutes.has(route.query.get('day') ?? '') ? route.query.get('day') : null);
  const review = $derived(reviewYear(year, library));
  const look = (query: Record<string, string> = {}): void =>
    go(href('collection/sessions', { year, ...query }), { replace: true });
</script>

<SectionPage section="sessions">
  {#snippet actions()}
    <Timer />
    <BinButton />
  {/snippet}
  {#if years.length === 1 && review.days + review.painted === 0}
    <EmptyState
      icon={TimerIcon}
      title="No painting sessions yet"
      text="Start the timer when you sit down to paint, or log a session afterwards. You get a calendar, the hours that each figure took, and your year as a picture."
    >
      <Button onclick={() => library.apply(sampleProject(today(), library).change)}>
        Try a sample project
      </Button>
    </EmptyState>
  {:else}
    <div class="stack year">
      <div class="row tallies">
        <select
          aria-label="Year"
          value={year}
          onchange={(event) => look({ year: event.currentTarget.value })}
        >
          {#each years as each (each)}<option>{each}</option>{/each}
        </select>
        <Tally figure={showLength(review.minutes)} label="at the desk" />
        <Tally figure={review.sessions} label={review.sessions === 1 ? 'session' : 'sessions'} />
        <Tally figure={review.painted} label={review.painted === 1 ? 'figure painted' : 'figures painted'} />
        {#if review.longestRun > 1}<Tally figure={review.longestRun} label="days in a row, at best" />{/if}
        <span class="gap"></span>
        <Button variant="primary" icon={ImageIcon} onclick={() => look({ open: 'review' })}>
          Year in review
        </Button>
      </div>
      <Plate title="Calendar"><Calendar {year} {minutes} picked={day} /></Plate>
      {#if day}
        <p class="row">
          <strong>{showDate(day)}</strong><Button small onclick={() => look()}>Show the whole year</Button>
        </p>
      {/if}
      {#if sessions.length > 0}
        <SessionsAndHours sessions={day ? sessions.filter(({ on }) => on === day) : sessions} />
      {:else}
        <p class="hint">
          There are no sessions in {year}. Start the timer when you sit down, or log a session afterwards.
        </p>
      {/if}
    </div>
  {/if}
</SectionPage>
{#if route.query.get('open') === 'review'}<ReviewDialog {review} onclose={() => look()} />{/if}

<style>
  .year {
    padding: var(--space-3) var(--space-5) var(--space-5);
  }

  .tallies {
    column-gap: var(--space-6);
  }

  .gap {
    flex: 1;
  }
</style>
