<!-- @component What each result is worth, and the order of the tie-breaks. -->
<script lang="ts">
  import { MOST_POINTS, TIE_BREAKS, type Scoring, type TieBreakId } from '#shared/events/records';
  import { TIE_BREAK_WORDS } from '#shared/events/scoring';
  import NumberField from '../../../ui/fields/NumberField.svelte';

  let {
    scoring,
    hasByes,
    onchange,
  }: { scoring: Scoring; hasByes: boolean; onchange: (scoring: Scoring) => void } = $props();
  const results = $derived(['win', 'draw', 'loss', ...(hasByes ? (['bye'] as const) : [])] as const);
  const { tieBreaks } = $derived(scoring);

  /** One that is already in the list changes places with this one. */
  function choose(place: number, id: TieBreakId | ''): void {
    const order: (TieBreakId | '')[] = tieBreaks.map((other) =>
      other === id ? (tieBreaks[place] ?? '') : other,
    );
    order[place] = id;
    onchange({ ...scoring, tieBreaks: order.filter((each) => each !== '') });
  }
</script>

<fieldset class="points">
  <legend class="caps">Points</legend>
  {#each results as result (result)}
    <label>
      For a {result}
      <NumberField
        min={0}
        max={MOST_POINTS}
        step={0.5}
        value={scoring[result]}
        onchange={(points) => onchange({ ...scoring, [result]: points })}
      />
    </label>
  {/each}
</fieldset>
<label class="row">
  <span>The score given for {hasByes ? 'a bye or ' : ''}a walkover</span>
  <NumberField
    step="any"
    empty={0}
    size={4}
    value={scoring.byeScore}
    onchange={(byeScore) => onchange({ ...scoring, byeScore })}
  />
</label>
<fieldset>
  <legend class="caps">Tie-breaks, in order</legend>
  {#each [...tieBreaks, '' as const].slice(0, TIE_BREAKS.length) as id, place (place)}
    <div class="tie">
      <select aria-label="Tie-break {place + 1}" bind:value={() => id, (chosen) => choose(place, chosen)}>
        <option value="">{id ? 'Take it out' : 'Add one…'}</option>
        {#each TIE_BREAKS as other (other)}
          {#if id || !tieBreaks.includes(other)}<option value={other}>
              {TIE_BREAK_WORDS[other].name}
            </option>{/if}
        {/each}
      </select>
      {#if id}<span class="hint">{TIE_BREAK_WORDS[id].meaning}</span>{/if}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    margin-top: var(--space-2);
  }

  .points {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .points label {
    display: grid;
    align-content: start;
    font-size: var(--text-sm);
  }

  .tie {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .hint {
    line-height: 1.15;
  }
</style>
