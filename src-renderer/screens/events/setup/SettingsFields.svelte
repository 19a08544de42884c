<!-- @component An event's settings, as it is set up and while it goes on. -->
<script lang="ts">
  import { roundsToMeetAll } from '#shared/events/league';
  import { MOST_MINUTES, type Format } from '#shared/events/records';
  import { isByPoints } from '#shared/events/scoring';
  import { cutsFor, type Settings } from '#shared/events/settings';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import ScoringFields from './ScoringFields.svelte';

  interface Props {
    format: Format;
    count: number;
    /** What the game is called if it is given no name. */
    usualGame: string;
    settings: Settings;
    /** A bracket's draw has been made, so clubs can no longer change it. */
    underWay?: boolean;
    onchange: (changed: Partial<Settings>) => void;
  }

  let { format, count, usualGame, settings, underWay = false, onchange }: Props = $props();
  const partsClubs = $derived(
    format === 'swiss' || (!underWay && (format === 'knockout' || format === 'double')),
  );
</script>

{#snippet tick(label: string, key: 'byPoints' | 'clubsApart' | 'tables')}
  <label class="tick">
    <input
      type="checkbox"
      checked={settings[key] === true}
      onchange={({ currentTarget }) => onchange({ [key]: currentTarget.checked || undefined })}
    />
    {label}
  </label>
{/snippet}

<div class="settings stack">
  <label class="row">
    <strong>Game</strong>
    <input
      dir="auto"
      placeholder={usualGame}
      value={settings.game ?? ''}
      oninput={({ currentTarget }) => onchange({ game: currentTarget.value })}
    />
  </label>
  {#if format === 'swiss'}
    <label class="row">
      <strong>Rounds in the event</strong>
      <select bind:value={() => settings.rounds, (rounds) => onchange({ rounds })}>
        {#each { length: roundsToMeetAll(count) }, index}<option value={index + 1}>{index + 1}</option>{/each}
      </select>
    </label>
    <label class="row">
      <strong>Then a knockout</strong>
      <select bind:value={() => settings.cut ?? 0, (cut) => onchange({ cut: cut || undefined })}>
        <option value={0}>No</option>
        {#each cutsFor(count) as cut (cut)}<option value={cut}>of the top {cut}</option>{/each}
      </select>
    </label>
  {/if}
  {#if format === 'ladder'}
    {@render tick('Order it by points, and not by rungs', 'byPoints')}
  {:else}
    <label class="row">
      <strong>Minutes in a round</strong>
      <NumberField
        placeholder="No clock"
        size={8}
        min={0}
        max={MOST_MINUTES}
        step={1}
        empty={0}
        value={settings.minutes ?? null}
        onchange={(minutes) => onchange({ minutes: minutes || undefined })}
      />
    </label>
    {@render tick('Number the tables, and move people round them', 'tables')}
    {#if partsClubs}{@render tick('Keep clubmates apart in the first round', 'clubsApart')}{/if}
  {/if}
  {#if isByPoints({ format, byPoints: settings.byPoints })}
    <ScoringFields
      hasByes={format === 'swiss'}
      scoring={settings.scoring}
      onchange={(scoring) => onchange({ scoring })}
    />
  {/if}
</div>

<style>
  .settings {
    gap: var(--space-2);
  }

  .settings :global(label.row) {
    justify-content: space-between;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.625rem;
  }
</style>
