<script lang="ts">
  import { roundsToMeetAll } from '#shared/events/league';
  import { FEWEST_ENTRANTS, FORMATS, MOST_MEETINGS, type Format } from '#shared/events/records';
  import { usualSwissRounds } from '#shared/events/swiss';
  import { FORMAT_WORDS } from '#shared/events/words';

  interface Props {
    count: number;
    format: Format;
    /** What is left out takes its usual value. */
    length: { rounds?: number; meetings?: number };
  }

  let { count, format = $bindable(), length = $bindable() }: Props = $props();
  const entrants = $derived(Math.max(count, FEWEST_ENTRANTS));
  const mostRounds = $derived(roundsToMeetAll(entrants));
  $effect(() => {
    if ((length.rounds ?? 0) > mostRounds) length = { meetings: length.meetings };
  });
</script>

{#snippet choice(label: string, key: keyof Props['length'], usual: number, most: number)}
  <label class="row">
    <strong>{label}</strong>
    <select
      value={length[key] ?? usual}
      onchange={(event) => (length = { ...length, [key]: Number(event.currentTarget.value) })}
    >
      {#each { length: most }, index}<option value={index + 1}>{index + 1}</option>{/each}
    </select>
  </label>
{/snippet}

<fieldset>
  <legend class="caps">Format</legend>
  {#each FORMATS as id (id)}
    <label class="format">
      <input type="radio" name="format" value={id} aria-label={FORMAT_WORDS[id].name} bind:group={format} />
      <strong>{FORMAT_WORDS[id].name}</strong>
      <span class="hint">{FORMAT_WORDS[id].blurb}</span>
    </label>
  {/each}
</fieldset>
{#if format === 'swiss'}{@render choice('Rounds', 'rounds', usualSwissRounds(entrants), mostRounds)}{/if}
{#if format === 'league'}{@render choice('Meetings of each pair', 'meetings', 1, MOST_MEETINGS)}{/if}

<style>
  .format {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 var(--space-2);
    margin-top: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .format:has(:checked) {
    background: var(--accent-wash);
  }

  .format strong {
    font: 700 var(--text-lg) var(--font-heading);
  }

  .hint {
    grid-column: 2;
  }
</style>
