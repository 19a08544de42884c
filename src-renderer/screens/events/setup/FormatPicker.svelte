<script lang="ts">
  import { FORMATS, MOST_MEETINGS, type Format } from '#shared/events/records';
  import { FORMAT_WORDS } from '#shared/events/words';

  let { format = $bindable(), meetings = $bindable() }: { format: Format; meetings: number } = $props();
</script>

<fieldset>
  <legend class="caps">Format</legend>
  {#each FORMATS as id (id)}
    <label class="format">
      <input
        type="radio"
        name="format"
        aria-label={FORMAT_WORDS[id].name}
        checked={id === format}
        onchange={() => (format = id)}
      />
      <strong>{FORMAT_WORDS[id].name}</strong>
    </label>
  {/each}
</fieldset>
<p class="hint">{FORMAT_WORDS[format].blurb}</p>
{#if format === 'league'}
  <label class="row">
    <strong>Meetings of each pair</strong>
    <select bind:value={meetings}>
      {#each { length: MOST_MEETINGS }, index}<option value={index + 1}>{index + 1}</option>{/each}
    </select>
  </label>
{/if}

<style>
  .format {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .format:has(:checked) {
    background: var(--accent-wash);
  }

  .format strong {
    font: 700 var(--text-lg) var(--font-heading);
  }

  .row {
    justify-content: space-between;
  }
</style>
